export {de} from './de';
