import { Migration } from '@mikro-orm/migrations';

export class Accounts extends Migration {
  override up(): void {
    this.addSql(`
      alter table aq.offering_changes
        drop constraint offering_changes_status_check,
        add constraint offering_changes_status_check
          check (status in ('Pending', 'Approved', 'Declined', 'Withdrawn'));

      -- Set on the example year by a node that starts without it, whatever the ministry has set.
      alter table aq.policies add column is_switched_off boolean not null default false;

      alter table aq.award_changes
        -- Null where it follows from the kind and the assessment.
        add column cause text,
        add column standing jsonb;

      -- Stored standings join the end of the record. Each has the present award, so that a replay is unchanged.
      create temporary table past_standings on commit drop as
      select row_number() over (order by at, id) - 1 as place, past.*
      from (
        select id, application_id, reported_on as at, kind as cause, kind, end_date from aq.scholastic_standings
        union all
        select id, application_id, reversed_on, 'STANDING_REVERSAL', kind, end_date
        from aq.scholastic_standings where reversed_on is not null
      ) as past;
      with entries as materialized (
        select share, aq.open_feed_entry('award_changes') as first_id
        from generate_series(0, (select max(place) / 500 from past_standings)) as share
      )
      insert into aq.award_changes (id, application_id, before_id, after_id, at, application_status, kind, cause, standing)
      select first_id + place % 500 + 1, application_id, award.id, award.id, at, 'Completed', 'STANDING', cause,
             jsonb_build_object('kind', kind, 'endDate', end_date)
      from past_standings as past join entries on share = place / 500, lateral (
        select id from aq.student_assessments
        where application_id = past.application_id and result is not null order by sequence desc limit 1
      ) as award;

      -- Where a year's results have had an amount, so that totals and exports know their columns beforehand.
      create table aq.amount_paths (
        id bigint generated always as identity,
        program_year text not null,
        path text[] not null,
        primary key (program_year, path)
      );
      insert into aq.amount_paths (program_year, path)
      with recursive value (program_year, path, name, json) as (
        select inputs #>> '{offering,programYear}', array[key], key, value
        from aq.student_assessments, jsonb_each(result)
        where result is not null and (key like '%Cents' or jsonb_typeof(value) in ('object', 'array'))
        union all
        select program_year, path || part.key, coalesce(part.name, value.name), part.json from value, lateral (
          select key, key as name, value as json
          from jsonb_each(case jsonb_typeof(value.json) when 'object' then value.json end)
          union all
          select (place - 1)::text, null, item
          from jsonb_array_elements(case jsonb_typeof(value.json) when 'array' then value.json end)
            with ordinality as items (item, place)
        ) as part
        where jsonb_typeof(value.json) in ('object', 'array')
      )
      select distinct program_year, path from value
      where name like '%Cents' and jsonb_typeof(json) = 'number' and length(path::text) <= 500 order by 1, 2;
    `);
  }
}
