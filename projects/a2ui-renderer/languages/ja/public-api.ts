export {ja} from './ja';
