type LogMethod = (fields: object, message: string) => void;

/** The part of pino's interface that this package needs. */
export interface Log {
  debug: LogMethod;
  warn: LogMethod;
  error: LogMethod;
}
