import Sqlite from 'better-sqlite3';

/** Makes a SQLite database refuse new rows as on a full disk, until the returned function is called. */
export function fillDisk(file: string) {
  const sqlite = new Sqlite(file);
  const tables = sqlite
    .prepare(`select name from sqlite_master where type = 'table'`)
    .pluck()
    .all();
  for (const table of tables)
    sqlite.exec(
      `create trigger full_${table} before insert on ${table} begin select raise(fail, 'database or disk is full'); end`,
    );
  return () => {
    for (const table of tables) sqlite.exec(`drop trigger full_${table}`);
    sqlite.close();
  };
}
