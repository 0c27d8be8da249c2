// Comparing jobs, and one job in every state.
import { note, problem } from './note.ts';

export const localTaxInOneState = note(
  'LOCALITY_IN_ONE_STATE',
  ({ state }: { state: string }) =>
    `The local tax that was given is applied in ${state} only. Every other state is shown without local tax.`,
);

export const stateOfLocalTaxRequired = problem(
  (_, { field }) => `${field} is required, to say which state the local tax is in`,
);

export const listWithAllStates = problem(
  (_, { field, name }) => `${field} cannot go with ${name('allStates')}, which takes one ${name('scenario')}`,
);

export const scenarioRequired = problem((_, { field, name }) => `${field} is required with ${name('allStates')}`);

export const scenarioBesideList = problem(
  (_, { field, name }) => `${field} cannot go with ${name('scenarios')}; put it in that list`,
);

export const allStatesRequired = problem(
  (_, { field, name }) =>
    `${field} must be true when one ${name('scenario')} is given; to compare jobs, list 2 or more in ${name('scenarios')}`,
);

export const scenariosRequired = problem(
  (_, { field, name }) => `${field} is required; give 2 or more, or one ${name('scenario')} with ${name('allStates')}`,
);
