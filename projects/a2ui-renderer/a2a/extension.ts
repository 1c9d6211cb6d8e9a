import type {AgentCard} from '@a2a-js/sdk';
import type {A2uiWireVersion} from 'a2ui-renderer/protocol';

/** The terms on which A2UI is spoken with one agent. */
export interface Extension {
  readonly uri: string;
  readonly version: A2uiWireVersion;
  /** Whether the agent's card lists A2UI at all. */
  readonly isDeclared: boolean;
  readonly acceptsInlineCatalogs: boolean;
}

const uriPrefix = 'https://a2ui.org/a2a-extension/a2ui/';

/** Releases come before the v1.0 candidate. */
const preferred: readonly A2uiWireVersion[] = ['v0.9.1', 'v0.9', '1.0', 'v0.8'];

/** Picks the version that the app asks for, or else the best that the card offers. */
export function negotiate(card: AgentCard, wanted?: A2uiWireVersion): Extension {
  const offered = (card.capabilities?.extensions ?? []).filter(({uri}) =>
    uri?.startsWith(uriPrefix),
  );
  const version =
    wanted ?? preferred.find(version => offered.some(({uri}) => uri === uriOf(version))) ?? 'v0.9';
  const uri = uriOf(version);
  const params = offered.find(extension => extension.uri === uri)?.params;
  return {
    uri,
    version,
    isDeclared: offered.length > 0,
    acceptsInlineCatalogs: params?.['acceptsInlineCatalogs'] === true,
  };
}

function uriOf(version: A2uiWireVersion): string {
  return uriPrefix + (version === '1.0' ? 'v1.0' : version);
}
