import { randomBytes } from 'node:crypto';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import type { Message } from '../../../messages/message';

/** Which connection made a change, and the change's place in the database's life. */
export interface Revision {
  number: number;
  writer: string;
}

/** An open database. Every value is bound, and never written into the SQL. */
export class Connection extends DatabaseSync {
  /** Names this connection in revisions and stamps. A name for each computer would not do, since files are copied. */
  readonly writer = randomBytes(9).toString('base64url');
  /** The revision that this connection last made. */
  written: Revision | undefined;
  /** Hears of each thing that a query had to leave out, because its row is damaged. */
  onUnreadable: (item: Message) => void = () => {};
  private readonly statements = new Map<string, StatementSync>();

  get revision(): Revision | undefined {
    return this.get('SELECT number, writer FROM revisions ORDER BY number DESC LIMIT 1');
  }

  /** False if this is another database, or an earlier copy of the one that had that revision. */
  descendsFrom({ number, writer }: Revision): boolean {
    return this.get('SELECT 1 FROM revisions WHERE writer = ? AND number >= ?', writer, number) !== undefined;
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.statement(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.statement(sql).all(...values) as Row[];
  }

  /** One row at a time, for results that may not fit in memory. */
  each<Row>(sql: string, ...values: SQLInputValue[]): IteratorObject<Row> {
    return this.statement(sql).iterate(...values) as IteratorObject<Row>;
  }

  run(sql: string, ...values: SQLInputValue[]): void {
    this.statement(sql).run(...values);
  }

  /** Gives whether it changed any row. It is quicker than asking with RETURNING. */
  tryRun(sql: string, ...values: SQLInputValue[]): boolean {
    return this.statement(sql).run(...values).changes > 0;
  }

  begin(): void {
    this.run('BEGIN IMMEDIATE');
  }

  /** Adds a revision. If a reader's lock refuses the commit, the transaction stays open and this can be called again. */
  commit(): void {
    const revision = this.get<Revision>(
      'REPLACE INTO revisions (writer) VALUES (?) RETURNING *',
      this.writer,
    );
    this.run('COMMIT');
    this.written = revision;
  }

  rollBack(): void {
    if (this.isTransaction) this.run('ROLLBACK');
  }

  /** Sees the database as it was at one instant. */
  reading<T>(query: () => T): T {
    return this.isTransaction ? query() : this.transaction('BEGIN', query, () => this.run('COMMIT'));
  }

  /** Happens whole, or not at all. */
  writing<T>(change: () => T): T {
    return this.transaction('BEGIN IMMEDIATE', change, () => this.commit());
  }

  /** Like `writing`, for a change that is nobody's work and so adds no revision. */
  writingUncounted<T>(change: () => T): T {
    return this.transaction('BEGIN IMMEDIATE', change, () => this.run('COMMIT'));
  }

  /** Within a transaction, undoes only this change if it throws. */
  underSavepoint(change: () => void): void {
    this.run('SAVEPOINT change');
    try {
      change();
    } catch (error) {
      if (this.isTransaction) this.run('ROLLBACK TO change');
      throw error;
    } finally {
      if (this.isTransaction) this.run('RELEASE change');
    }
  }

  private transaction<T>(begin: string, work: () => T, end: () => void): T {
    this.run(begin);
    try {
      const result = work();
      end();
      return result;
    } finally {
      this.rollBack();
    }
  }

  private statement(sql: string): StatementSync {
    const statement = this.statements.get(sql) ?? this.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/** Closes the connection when the work is done. */
export function withConnection<T>(db: Connection, work: (db: Connection) => T): T {
  try {
    return work(db);
  } finally {
    db.close();
  }
}
