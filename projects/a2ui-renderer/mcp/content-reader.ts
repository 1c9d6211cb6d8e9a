import type {ContentBlock, ReadResourceResult} from '@modelcontextprotocol/sdk/types.js';
import type {A2uiChannel, A2uiTurn} from 'a2ui-renderer/transport';
import {A2uiProseWriter, isRecord, messageOf, readFile} from './engine';
import type {LiveSurfaces} from './live-surfaces';

type Resource = ReadResourceResult['contents'][number];

/** Shows what one turn's results and resources hold. */
export class ContentReader {
  /** The ids of the function calls that the server has answered in A2UI. */
  readonly answered = new Set<unknown>();

  private readonly prose: A2uiProseWriter;

  constructor(
    private readonly channel: A2uiChannel,
    private readonly turn: A2uiTurn,
    private readonly surfaces: LiveSurfaces,
    private readonly fetchResource: (uri: string) => Promise<ReadResourceResult>,
  ) {
    this.prose = new A2uiProseWriter(turn);
  }

  async readBlocks(blocks: readonly ContentBlock[]): Promise<void> {
    for (const block of blocks) {
      const audience = block.annotations?.audience;
      if (audience?.length && !audience.includes('user')) continue;
      if (block.type === 'text') this.prose.write(block.text, block);
      else if (block.type === 'resource') this.readResource(block.resource);
      else if (block.type !== 'resource_link') this.addFile(block.mimeType, {base64: block.data});
      else if (isA2ui(block.mimeType)) await this.readUri(block.uri);
      else this.addFile(block.mimeType, {name: block.name, url: block.uri});
    }
  }

  async readUri(uri: string): Promise<void> {
    for (const resource of (await this.fetchResource(uri)).contents) this.readResource(resource);
  }

  private readResource(resource: Resource): void {
    const {uri, mimeType} = resource;
    const name = uri.split(/[?#]/)[0].split('/').at(-1);
    try {
      if (isA2ui(mimeType)) {
        this.addMessages(JSON.parse('text' in resource ? resource.text : decode(resource.blob)));
      } else if (/profile="?mcp-app/.test(mimeType ?? '')) {
        throw new Error('It is an HTML app, which is not shown here.');
      } else if ('blob' in resource) {
        this.addFile(mimeType, {name, base64: resource.blob});
      } else {
        const url = `data:text/plain;charset=utf-8,${encodeURIComponent(resource.text)}`;
        this.addFile(mimeType, {name, url});
      }
    } catch (error) {
      const message = this.channel.labels.unreadable(`${uri}: ${messageOf(error)}`);
      this.turn.event({type: 'error', message});
    }
  }

  private addMessages(json: unknown): void {
    const messages: unknown[] = [json].flat();
    for (const message of messages) {
      const response = isRecord(message) && message['agentFunctionResponse'];
      if (isRecord(response)) this.answered.add(response['functionCallId']);
    }
    this.turn.messages(messages.flatMap(message => this.surfaces.admit(message)));
  }

  private addFile(mediaType: string | undefined, file: object): void {
    this.turn.event({type: 'file', file: readFile({...file, mediaType})});
  }
}

function isA2ui(mimeType = ''): boolean {
  return /^application\/(a2ui\+json|json\+a2ui)\s*(;|$)/i.test(mimeType);
}

function decode(base64: string): string {
  return new TextDecoder().decode(Uint8Array.from(atob(base64), byte => byte.charCodeAt(0)));
}
