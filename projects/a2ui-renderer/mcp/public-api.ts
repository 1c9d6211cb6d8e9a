export {mcpTransport, type McpTransport} from './mcp-transport';
export type {McpToolCall, McpTransportOptions} from './server-link';
