export {A2uiScriptedAgent, type A2uiScript} from './scripted-agent';
