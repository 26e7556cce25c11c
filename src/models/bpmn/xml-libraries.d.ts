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
  type Decode = (text: string) => string;

  export class Parser {
    constructor(options: { proxy: true });
    ns(prefixes: Record<string, string>): this;
    on(
      event: 'openTag',
      handler: (
        tag: { name: string; attrs: Record<string, string> },
        decode: Decode,
        selfClosing: boolean,
        position: Position,
      ) => void,
    ): this;
    on(event: 'closeTag', handler: (tag: { name: string }) => void): this;
    on(event: 'text', handler: (text: string, decode: Decode, position: Position) => void): this;
    on(event: 'cdata', handler: (text: string, position: Position) => void): this;
    on(event: 'error' | 'warn', handler: (error: Error, position: Position) => void): this;
    parse(xml: string): void;
    write(slice: string): this;
    end(): void;
    stop(): void;
  }
}
