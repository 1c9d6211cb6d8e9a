// The first test loads every component, which takes a while on a busy machine.
export default {test: {testTimeout: 60_000}};
