declare const RUNNER_SOURCE: string;
