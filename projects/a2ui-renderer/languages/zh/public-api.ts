export {zh} from './zh';
