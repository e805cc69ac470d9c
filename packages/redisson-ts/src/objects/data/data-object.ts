import { check, TEXT, wholeNumber } from '../../transport/validation.ts';
import { type Call, type DataServices, isPositive, read, write } from './calls.ts';
import { type KeyEvent, listenToKey } from './listeners.ts';

/** What every object that lives in one key can do. */
export abstract class DataObject {
  readonly name: string;
  protected readonly services: DataServices;
  protected readonly call: Call;

  constructor(services: DataServices, name: string) {
    check("An object's name", name, TEXT);
    this.name = name;
    this.services = services;
    this.call = services.call;
  }

  /** Says whether there was anything to delete. */
  delete(): Promise<boolean> {
    return this.call(() => write('DEL', this.name), isPositive);
  }

  isExists(): Promise<boolean> {
    return this.call(() => read('EXISTS', this.name), isPositive);
  }

  /** Sets the time to live in milliseconds, and says whether the object exists. */
  expire(timeToLive: number): Promise<boolean> {
    return this.call(() => {
      check('timeToLive', timeToLive, wholeNumber(1));
      return write('PEXPIRE', this.name, [timeToLive]);
    }, isPositive);
  }

  /** Says whether it had a time to live. */
  clearExpire(): Promise<boolean> {
    return this.call(() => write('PERSIST', this.name), isPositive);
  }

  /** Milliseconds until it expires: -2 if it does not exist, -1 if it has no TTL. */
  remainTimeToLive(): Promise<number> {
    return this.call(() => read('PTTL', this.name), Number);
  }

  /** Resolves once it is listening, with a function that removes the listener. Needs keyspace notifications. */
  addListener(event: KeyEvent, listener: (name: string) => unknown): Promise<() => void> {
    return listenToKey(this.services, this.name, event, listener);
  }
}
