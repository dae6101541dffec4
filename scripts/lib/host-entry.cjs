// What the extension host calls. It runs the job that extension-host.mjs describes, and saves the result.
exports.run = async () => {
  const { writeFile } = await import('node:fs/promises');
  const { script, input, output } = JSON.parse(process.env.GRID_DP_JOB);
  await writeFile(output, JSON.stringify({ result: await module.require(script).main(input) }));
};
