export {ko} from './ko';
