/** The work that threads can do. Each is set up once in a thread, and then takes item after item. */
const tasks = {
  batch: async () => (await import('./summarize-line.js')).lineSummarizer,
  evaluate: async () => {
    const { runTask } = await import('@infodist/evaluation');
    return (_settings: undefined) => runTask;
  },
};

type Tasks = typeof tasks;
type Setup<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;
type Run<Name extends TaskName> = ReturnType<Setup<Name>>;

export type TaskName = keyof Tasks;
export type SettingsOf<Name extends TaskName> = Parameters<Setup<Name>>[0];
export type ItemOf<Name extends TaskName> = Parameters<Run<Name>>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Run<Name>>>;

export async function setUp<Name extends TaskName>(name: Name, settings: SettingsOf<Name>) {
  const task = await tasks[name]();
  return task(settings as never) as (item: ItemOf<Name>) => Promise<ResultOf<Name>>;
}
