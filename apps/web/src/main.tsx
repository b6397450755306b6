import { render } from 'preact';
import { App } from './frame/app.js';
import './styles/index.css';

render(<App />, document.getElementById('app')!);
