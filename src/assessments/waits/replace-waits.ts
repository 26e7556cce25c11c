import { sameKey } from '../../database/row-lists.js';
import type { Transaction } from '../../database/transaction.js';
import type { InstanceWaits } from '../../engine/waits.js';

const REPLACE = `
  with given as (
    select * from json_to_recordset($1) as given ("businessId" bigint, "instanceKey" text, waits json)
  ), ended as (
    delete from aq.workflow_waits using given
    where ${sameKey('assessment_id', '"businessId"')} and instance_key = "instanceKey"
      and wait_key not in (select wait ->> 'key' from json_array_elements(waits) as wait)
  )
  insert into aq.workflow_waits
  select "businessId", "instanceKey", key, kind, "elementId", name, "correlationKey",
         to_timestamp("dueAt" / 1000)
  from given, json_to_recordset(waits) as wait (
    key text, kind text, "elementId" text, name text, "correlationKey" text, "dueAt" float8
  )
  where (select student_assessment_status = 'In progress' and workflow_instance_key = "instanceKey"
         from aq.student_assessments where id = "businessId")
  on conflict do nothing`;

/** Replaces each instance's stored waits. A wait that is stored already keeps the time at which it began. */
export function replaceWaits(tx: Transaction, instances: InstanceWaits[]): void {
  tx.send(REPLACE, [JSON.stringify(instances)]);
}
