export { mayHoldGrid as mayHoldInput } from './may-hold-grid';
