import {DuckDBInstance, type DuckDBConnection, type DuckDBValue} from '@duckdb/node-api';

/** A name as an SQL identifier. Names from users' files reach SQL in no other way. */
export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** A text as an SQL literal, for the places that take no parameter. */
export function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** An in-process DuckDB with one table, `sales`. It downloads nothing and opens no other file. */
export class Engine {
  private constructor(private readonly instance: DuckDBInstance) {}

  /** Starts an engine, lets `fill` create the table, and then locks it. */
  static async start(fill: (connection: DuckDBConnection) => Promise<unknown>): Promise<Engine> {
    const instance = await DuckDBInstance.create(':memory:', {
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      temp_directory: '',
    });
    const connection = await instance.connect();
    try {
      await fill(connection);
      await connection.run('set enable_external_access = false; set lock_configuration = true');
      return new Engine(instance);
    } catch (error) {
      instance.closeSync();
      throw error;
    } finally {
      connection.closeSync();
    }
  }

  /** Starts an engine on a Parquet file, which it reads in place. */
  static onFile(path: string): Promise<Engine> {
    return Engine.start(connection =>
      connection.run(
        `set parquet_metadata_cache = true; set allowed_paths = [${literal(path)}];
         create view sales as from read_parquet(${literal(path)})`,
      ),
    );
  }

  /** Runs a query off the main thread, and gives each row as a list. */
  async rows<Row extends unknown[]>(sql: string, values: DuckDBValue[] = []): Promise<Row[]> {
    const connection = await this.instance.connect();
    try {
      return (await connection.runAndReadAll(sql, values)).getRows() as Row[];
    } finally {
      connection.closeSync();
    }
  }

  close(): void {
    this.instance.closeSync();
  }
}
