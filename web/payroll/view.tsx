// The payroll view's own bundle. It has its own copy of Preact, so it draws into an element that the page leaves empty.
import { render } from 'preact';
import { type Lists, Payroll } from './payroll.tsx';

export function showPayroll(element: HTMLElement, lists: Lists): void {
  render(<Payroll {...lists} />, element);
}
