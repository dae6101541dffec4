const { debug, DebugAdapterExecutable } = module.require('vscode');

// A launch configuration names its adapter's command line.
exports.activate = () => {
  for (const type of ['test-debugpy', 'test-gdb']) {
    debug.registerDebugAdapterDescriptorFactory(type, {
      createDebugAdapterDescriptor: ({ configuration: { adapter } }) =>
        new DebugAdapterExecutable(adapter[0], adapter.slice(1)),
    });
  }
};
