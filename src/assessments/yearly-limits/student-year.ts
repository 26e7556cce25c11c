import { numberOf } from '../../entities/application-number.js';
import type { EarlierAward } from '../../entities/student-assessment.js';
import { isSameJson, type JsonObject } from '../../values/json.js';

export interface YearKey {
  studentId: number;
  programYear: string;
}

/**
 * One student's live awards in one program year, in the order in which they draw on its limits. An
 * application's position in that order is its place, and those with later places are behind it.
 */
export class StudentYear {
  readonly acceptedIds = new Set<number>();
  private awards = new Map<number, EarlierAward>();

  constructor(
    readonly key: YearKey,
    private readonly storedPlaces: number[] = [],
  ) {}

  /** The applications that have an award, in order. */
  get places(): number[] {
    return [...this.awards.keys()];
  }

  get hasUnsavedPlaces(): boolean {
    return !isSameJson(this.places, this.storedPlaces);
  }

  /** Counted from 0. An application with no award yet comes after them all. */
  placeOf(applicationId: number): number {
    const place = this.places.indexOf(applicationId);
    return place < 0 ? this.awards.size : place;
  }

  awardsAheadOf(applicationId: number): EarlierAward[] {
    return [...this.awards.values()].slice(0, this.placeOf(applicationId));
  }

  applicationsBehind(applicationId: number): number[] {
    return this.places.slice(this.placeOf(applicationId) + 1);
  }

  resultOf(applicationId: number): JsonObject | undefined {
    return this.awards.get(applicationId)?.result;
  }

  /** Moves the application behind the last accepted one, and returns the applications that overtook it. */
  moveBehindAccepted(applicationId: number): number[] {
    const behind = this.applicationsBehind(applicationId);
    const passing = behind.slice(0, behind.findLastIndex((id) => this.acceptedIds.has(id)) + 1);
    const entries = [...this.awards];
    const place = this.places.indexOf(applicationId);
    entries.splice(place + passing.length, 0, ...entries.splice(place, 1));
    this.awards = new Map(entries);
    return passing;
  }

  /**
   * Inserts an award after the leading applications that are in `front`, and returns the applications
   * that are then behind it.
   */
  insertAward(
    applicationId: number,
    offering: JsonObject,
    result: JsonObject,
    front: Set<number>,
  ): number[] {
    const entries = [...this.awards];
    const first = entries.findIndex(([id]) => !front.has(id));
    const behind = first < 0 ? [] : entries.splice(first);
    const award = { number: numberOf(applicationId), offering, result };
    this.awards = new Map([...entries, [applicationId, award], ...behind]);
    return behind.map(([id]) => id);
  }

  /**
   * The application keeps its place, or takes the last. Returns whether its award has changed in anything
   * that the policies behind it are given, which includes the offering.
   */
  setAward(applicationId: number, offering: JsonObject, result: JsonObject): boolean {
    const before = this.awards.get(applicationId);
    const award = { number: numberOf(applicationId), offering, result };
    this.awards.set(applicationId, award);
    return before !== undefined && !isSameJson(before, award);
  }
}
