import type {Artifact, Message, Part, StreamResponse, Task, TaskStatus} from '@a2a-js/sdk';
import type {A2uiFile} from 'a2ui-renderer';
import type {ModelOutputEvent} from 'a2ui-renderer/protocol';
import type {A2uiChannel, A2uiOutput} from 'a2ui-renderer/transport';
import {emitParsed, loadParser, type A2uiProseWriter, type CreateParser} from './engine';
import {holdsJsonText, readPart, type Content, type PartShape} from './parts';
import {RepeatFilter, type Place} from './repeat-filter';
import {userRole, type ArtifactRecord, type TaskRecord} from './task-record';

type Payload = NonNullable<StreamResponse['payload']>;

/** Reads one turn's reply from messages, statuses, artifacts and history, and shows it once. */
export class ReplyReader {
  /** How the agent last packed A2UI. */
  shape: PartShape | undefined;
  /** What the agent said as its task failed. */
  failure = '';
  /** Grows whenever something new is read. */
  news = 0;

  private readonly repeats = new RepeatFilter();
  private batch: ModelOutputEvent[] = [];
  private status = {paragraph: {}, text: ''};
  private createParser?: CreateParser;

  constructor(
    private readonly channel: A2uiChannel,
    private readonly task: TaskRecord,
    private readonly output: A2uiOutput,
    private readonly prose: A2uiProseWriter,
  ) {}

  async read(payload: Payload): Promise<void> {
    if (partsIn(payload).some(holdsJsonText)) this.createParser ??= await loadParser(this.channel);
    if (payload.$case === 'task') {
      this.readTask(payload.value);
    } else if (payload.$case === 'message') {
      this.readMessage(payload.value, 'result');
    } else {
      this.task.id = payload.value.taskId;
      if (payload.$case === 'statusUpdate') this.readStatus(payload.value.status);
      else this.readArtifact(payload.value.artifact, payload.value.append);
    }
    this.flush();
  }

  private readTask({id, history, artifacts, status}: Task): void {
    this.task.id = id;
    // What comes before the user's last message belongs to earlier turns.
    const reply = history.slice(history.findLastIndex(({role}) => role === userRole) + 1);
    for (const message of reply) {
      const isRead = this.task.messages.has(message.messageId);
      const isStatus = message.messageId === status?.message?.messageId;
      if (!isRead && !isStatus) this.readMessage(message, 'status');
    }
    for (const artifact of artifacts) this.readArtifact(artifact, false);
    this.readStatus(status);
  }

  private readStatus(status: TaskStatus | undefined): void {
    this.task.state = status?.state;
    if (status?.message)
      this.readMessage(status.message, this.task.isRunning ? 'status' : 'result');
  }

  private readMessage({messageId, role, parts}: Message, place: Place): void {
    const json = JSON.stringify(parts);
    if (role === userRole || this.task.messages.get(messageId) === json) return;
    this.task.messages.set(messageId, json);
    this.news++;

    const contents = parts.flatMap(part => readPart(part, this.createParser));
    const text = textOf(contents);
    const isFailure = place === 'result' && this.task.hasFailed;
    if (isFailure) this.failure = text;
    const isStatus = place === 'status';
    const showsText =
      text &&
      !isFailure &&
      (isStatus ? this.repeats.isNewStatusText(text) : this.repeats.isNewText(text));
    const paragraph = isStatus && text ? this.statusParagraph(text) : messageId;
    for (const content of contents) {
      if (content.type === 'a2ui')
        this.addMessages(content, json => this.repeats.isNewMessage(json, place));
      else if (content.type === 'file') this.addFile(content.file);
      else if (content.type === 'progress') this.addProgress(content.text);
      else if (showsText) this.addText(content.text, paragraph);
    }
  }

  /** Status messages are tokens of one paragraph, unless a sentence follows a sentence. */
  private statusParagraph(text: string): object {
    const isSentence = /[.!?…:]$/.test(this.status.text.slice(-1)) && /^\p{Lu}\S* /u.test(text);
    this.status = {paragraph: isSentence ? {} : this.status.paragraph, text};
    return this.status.paragraph;
  }

  /** Without `append`, the artifact is given whole, and may begin with what was read before. */
  private readArtifact(artifact: Artifact | undefined, append: boolean): void {
    if (!artifact) return;
    const {artifactId} = artifact;
    const contents = artifact.parts.flatMap(part => readPart(part, this.createParser));
    const text = textOf(contents);
    const before = this.task.artifacts.get(artifactId);
    const record: ArtifactRecord = append && before ? before : {text: '', messages: []};
    this.task.artifacts.set(artifactId, record);

    let skip = 0;
    if (!append && before?.text && text.startsWith(before.text)) skip = before.text.length;
    else if (!append && !this.repeats.isNewText(text)) skip = text.length;
    record.text += text;
    const isNew = (json: string): boolean => {
      const isRead = !append && before?.messages[record.messages.length] === json;
      record.messages.push(json);
      return !isRead && this.repeats.isNewMessage(json, 'artifact');
    };
    for (const content of contents) {
      if (content.type === 'a2ui') {
        this.addMessages(content, isNew);
      } else if (content.type === 'file') {
        this.addFile({...content.file, name: content.file.name || artifact.name});
      } else if (content.type === 'text') {
        this.addText(content.text.slice(skip), artifactId);
        skip = Math.max(0, skip - content.text.length);
      } else if (append || !before) {
        this.addProgress(content.text);
      }
    }
  }

  private addMessages(content: Content & {type: 'a2ui'}, isNew: (json: string) => boolean): void {
    this.shape = content.shape ?? this.shape;
    for (const event of content.events) {
      if (isNew(JSON.stringify(event))) this.batch.push(event);
    }
  }

  private addText(text: string, paragraph: unknown): void {
    if (!text) return;
    this.flush();
    this.news++;
    this.repeats.noteText(text, paragraph);
    this.prose.write(text, paragraph);
  }

  /** A file shows once in its task, in however many places it stands. */
  private addFile(file: A2uiFile): void {
    const key = `${file.name} ${file.url}`;
    if (this.task.files.has(key)) return;
    this.task.files.add(key);
    this.flush();
    this.news++;
    this.output.event({type: 'file', file});
  }

  private addProgress(text: string): void {
    this.flush();
    this.output.event({type: 'progress', text});
  }

  private flush(): void {
    this.news += this.batch.length;
    emitParsed(this.batch.splice(0), this.output);
  }
}

function partsIn({$case, value}: Payload): Part[] {
  if ($case === 'message') return value.parts;
  if ($case === 'artifactUpdate') return value.artifact?.parts ?? [];
  const earlier = $case === 'task' ? [...value.history, ...value.artifacts] : [];
  return [...earlier, value.status?.message].flatMap(holder => holder?.parts ?? []);
}

function textOf(contents: readonly Content[]): string {
  return contents.map(content => (content.type === 'text' ? content.text : '')).join('');
}
