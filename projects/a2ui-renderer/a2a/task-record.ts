/** The values of the SDK's `TaskState`. Importing the enum would load the SDK with the app. */
export const taskState = {
  submitted: 1,
  working: 2,
  completed: 3,
  failed: 4,
  canceled: 5,
  inputRequired: 6,
  rejected: 7,
  authRequired: 8,
} as const;

/** The value of the SDK's `Role.ROLE_USER`. */
export const userRole = 1;

/** What has been read of an artifact. */
export interface ArtifactRecord {
  text: string;
  /** Its A2UI messages, as JSON. */
  readonly messages: string[];
}

/** What has been read of a task. It outlives the turn if the task waits for the user. */
export class TaskRecord {
  id = '';
  state: number | undefined;
  /** The latest parts of each message, as JSON, by id. */
  readonly messages = new Map<string, string>();
  readonly artifacts = new Map<string, ArtifactRecord>();
  readonly files = new Set<string>();

  get isRunning(): boolean {
    return this.state === taskState.submitted || this.state === taskState.working;
  }

  get hasFailed(): boolean {
    return this.state === taskState.failed || this.state === taskState.rejected;
  }

  get awaitsUser(): boolean {
    return this.state === taskState.inputRequired || this.state === taskState.authRequired;
  }
}
