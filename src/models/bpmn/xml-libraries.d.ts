// Neither library ships types for its entry point. These cover what we call.
declare module 'bpmn-moddle' {
  export interface ModdleElement {
    [property: string]: unknown;
    $type: string;
    $parent?: ModdleElement;
    $attrs?: Record<string, string>;
    $descriptor: { isGeneric?: boolean; propertiesByName?: Record<string, { default?: unknown }> };
  }

  export interface ModdleWarning {
    message: string;
    element?: ModdleElement;
    property?: string;
  }

  export class BpmnModdle {
    constructor(packages: Record<string, unknown>, options: { nsMap: Record<string, string> });
    fromXML(
      xml: string,
      options: { lax: boolean },
    ): Promise<{ rootElement: ModdleElement; warnings: ModdleWarning[] }>;
  }
}

declare module 'saxen' {
  type Position = () => { line: number };

  export class Parser {
    constructor(options: { proxy: true });
    ns(prefixes: Record<string, string>): this;
    on(
      event: 'openTag',
      handler: (
        tag: { name: string; attrs: Record<string, string> },
        decode: unknown,
        selfClosing: boolean,
        position: Position,
      ) => void,
    ): this;
    on(event: 'closeTag', handler: () => void): this;
    on(event: 'text', handler: (text: string, decode: unknown, position: Position) => void): this;
    on(event: 'cdata', handler: (text: string, position: Position) => void): this;
    on(event: 'error' | 'warn', handler: (error: Error, position: Position) => void): this;
    parse(xml: string): void;
    stop(): void;
  }
}
