import { randomBytes } from 'node:crypto';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import type { Message } from '../../../messages/message';

/** Identifies one commit: its number in the database's history, and the connection that made it. */
export interface Revision {
  number: number;
  writer: string;
}

/**
 * An open database, with cached statements and transactions. Values are passed as bound parameters, not written into
 * the SQL.
 */
export class Connection extends DatabaseSync {
  /**
   * Identifies this connection in revisions and stamps. One id for each computer would not work, because files get
   * copied.
   */
  readonly writer = randomBytes(9).toString('base64url');
  /** The revision that this connection last made. */
  written: Revision | undefined;
  /** Called for each thing that a query had to leave out because its row is damaged. */
  onUnreadable: (item: Message) => void = () => {};
  private readonly statements = new Map<string, StatementSync>();

  get revision(): Revision | undefined {
    return this.get('SELECT number, writer FROM revisions ORDER BY number DESC LIMIT 1');
  }

  /**
   * Whether this database's history includes the revision. It is false for an unrelated database, or for an earlier
   * copy.
   */
  descendsFrom({ number, writer }: Revision): boolean {
    return this.get('SELECT 1 FROM revisions WHERE writer = ? AND number >= ?', writer, number) !== undefined;
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.statement(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.statement(sql).all(...values) as Row[];
  }

  /** Yields one row at a time, for results that may not fit in memory. */
  each<Row>(sql: string, ...values: SQLInputValue[]): IteratorObject<Row> {
    return this.statement(sql).iterate(...values) as IteratorObject<Row>;
  }

  run(sql: string, ...values: SQLInputValue[]): void {
    this.statement(sql).run(...values);
  }

  /** Runs a statement, and returns whether it changed any row. This is quicker than using RETURNING. */
  tryRun(sql: string, ...values: SQLInputValue[]): boolean {
    return this.statement(sql).run(...values).changes > 0;
  }

  begin(): void {
    this.run('BEGIN IMMEDIATE');
  }

  /**
   * Adds a revision and commits. If a reader's lock blocks the commit, the transaction stays open and this can be
   * called again.
   */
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

  /** Runs a query in a read transaction, so that it sees the database at one instant. */
  reading<T>(query: () => T): T {
    return this.isTransaction ? query() : this.transaction('BEGIN', query, () => this.run('COMMIT'));
  }

  /** Runs a change in a write transaction, so that it happens completely or not at all. */
  writing<T>(change: () => T): T {
    return this.transaction('BEGIN IMMEDIATE', change, () => this.commit());
  }

  /**
   * Like `writing`, but adds no revision. It is for changes that are not a person's work, such as erasing from a
   * backup.
   */
  writingUncounted<T>(change: () => T): T {
    return this.transaction('BEGIN IMMEDIATE', change, () => this.run('COMMIT'));
  }

  /** Runs a change inside the current transaction. If it throws, only this change is undone. */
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

/** Runs the work, and then closes the connection. */
export function withConnection<T>(db: Connection, work: (db: Connection) => T): T {
  try {
    return work(db);
  } finally {
    db.close();
  }
}
