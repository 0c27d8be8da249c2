export const UNREACHABLE = 'The server did not answer. Check your connection, and that the server is still running.';
