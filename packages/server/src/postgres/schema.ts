// The tables and functions of the PostgreSQL store, and the statement that brings a database up to them.
//
// Each operation is one statement with no session state, so it works behind a pooler, and an instance that
// freezes holds no lock. The functions are PL/pgSQL because that keeps its plans on the server.

/** Where a store announces `ORIGIN KEY POSITION` for an entry, and `ORIGIN KEY` for a note. No content goes there. */
export function channelOf(schema: string): string {
  return `runwire_${schema}`;
}

/**
 * A released migration is never edited. A new one is appended, and only adds, because instances of the earlier
 * release go on running during a deploy. `runwire` is the schema with the start of a name.
 */
function migrations(runwire: string, channel: string): string[] {
  return [
    `
create table ${runwire}_threads (
  key text collate "C" primary key,
  owner text collate "C" not null,
  position bigint not null default 0,
  writer text,
  leased_until timestamptz not null default '-infinity',
  expires_at timestamptz,
  rank text collate "C",
  listing text,
  title text,
  covered bigint not null default 0,
  checkpoint text
) with (fillfactor = 80);
create index on ${runwire}_threads (owner, rank) where rank is not null;
create index on ${runwire}_threads (expires_at) where expires_at is not null;

create table ${runwire}_entries (
  key text collate "C",
  position bigint,
  events text not null,
  written_at timestamptz not null default now(),
  primary key (key, position)
);

create table ${runwire}_notes (id bytea primary key, expires_at timestamptz not null);
create index on ${runwire}_notes (expires_at);

-- A name can be longer than an index takes.
create function ${runwire}_note_id(thread_key text, name text) returns bytea language sql stable
as $body$ select sha256(convert_to(thread_key || name, 'UTF8')) $body$;

create function ${runwire}_note(origin text, thread_key text, name text, lifetime bigint) returns void
language plpgsql as $body$
begin
  -- A run that is taking the thread at this moment either sees the note, or is stored before it.
  perform pg_advisory_xact_lock(hashtextextended(thread_key, 0));
  insert into ${runwire}_notes
  values (${runwire}_note_id(thread_key, name), clock_timestamp() + lifetime * interval '1 ms')
  on conflict (id) do update set expires_at = excluded.expires_at;
  perform pg_notify('${channel}', origin || ' ' || thread_key);
end $body$;

-- Entries come as lines, each a position, a space and JSON.
create function ${runwire}_read(thread_key text, after bigint, note text)
returns table (at text, is_leased boolean, whole text, entries text, is_noted boolean)
language plpgsql stable as $body$
begin
  return query select
    thread.position::text,
    thread.leased_until > clock_timestamp(),
    case when after is null then thread.checkpoint end,
    (select string_agg(entry.position || ' ' || entry.events, chr(10) order by entry.position)
      from ${runwire}_entries entry
      where entry.key = thread.key and entry.position > coalesce(after, thread.covered)),
    exists (select from ${runwire}_notes
      where id = ${runwire}_note_id(thread_key, note) and expires_at > clock_timestamp())
  from (select) always
  left join ${runwire}_threads thread
    on thread.key = thread_key and coalesce(thread.expires_at, 'infinity') > clock_timestamp();
end $body$;

-- Makes the changes of many threads in one transaction. They come in the order of their keys, so that two
-- transactions never wait for each other.
create function ${runwire}_write(origin text, changes json) returns setof text
language plpgsql as $body$
declare
  change record;
  held record;
  lease_end timestamptz;
begin
  for change in select * from json_to_recordset(changes) as given (
    key text, owner text, after bigint, writer text, unless text, note text, position bigint, events text,
    checkpoint text, erases boolean, relists boolean, rank text, listing text, lease bigint, ttl bigint,
    note_time bigint
  ) loop
    -- A thread that is not stored has no row to lock.
    if change.after = 0 or change.relists then
      perform pg_advisory_xact_lock(hashtextextended(change.key, 0));
    end if;
    select position, writer, leased_until, covered, expires_at <= clock_timestamp() as is_expired into held
    from ${runwire}_threads where key = change.key for update;
    if held.is_expired then
      delete from ${runwire}_threads where key = change.key;
      delete from ${runwire}_entries where key = change.key;
      held.position := null;
    end if;

    if coalesce(held.position, 0) <> change.after
      or (held.leased_until > clock_timestamp() and held.writer <> change.writer) then
      return next 'conflict';
      continue;
    end if;
    perform from ${runwire}_notes
    where id = ${runwire}_note_id(change.key, change.unless) and expires_at > clock_timestamp();
    if found then
      return next 'noted';
      continue;
    end if;

    if held.position is null then
      insert into ${runwire}_threads (key, owner) values (change.key, change.owner);
    end if;
    lease_end := clock_timestamp() + change.lease * interval '1 ms';
    update ${runwire}_threads set
      position = coalesce(change.position, position),
      writer = change.writer,
      leased_until = case when change.lease = 0 then '-infinity' else coalesce(lease_end, leased_until) end,
      expires_at = case when change.lease is null then expires_at else lease_end + change.ttl * interval '1 ms' end,
      rank = case when change.relists then change.rank else rank end,
      listing = case when change.relists then change.listing else listing end,
      title = case when change.relists and change.rank is null then null else title end,
      covered = case when change.checkpoint is null then covered else change.position end,
      checkpoint = coalesce(change.checkpoint, checkpoint)
    where key = change.key;

    -- A follower fetches entries after it has heard of them, so the latest outlast the checkpoint that covers them.
    if change.checkpoint is not null then
      delete from ${runwire}_entries
      where key = change.key
        and (change.erases or (position <= held.covered and written_at < now() - interval '10 s'));
    end if;
    if change.position is not null then
      insert into ${runwire}_entries values (change.key, change.position, change.events);
      perform pg_notify('${channel}', origin || ' ' || change.key || ' ' || change.position);
    end if;
    if change.note is not null then
      insert into ${runwire}_notes
      values (${runwire}_note_id(change.key, change.note), clock_timestamp() + change.note_time * interval '1 ms')
      on conflict (id) do update set expires_at = excluded.expires_at;
    end if;
    return next 'written';
  end loop;
end $body$;

-- Removes some of what has expired, and says whether there may be more. It waits for no lock.
create function ${runwire}_sweep() returns boolean language plpgsql as $body$
declare
  keys text[] := array(
    select key from ${runwire}_threads where expires_at <= now() limit 100 for update skip locked);
  ids bytea[] := array(
    select id from ${runwire}_notes where expires_at <= now() limit 1000 for update skip locked);
begin
  delete from ${runwire}_threads where key = any(keys);
  delete from ${runwire}_entries where key = any(keys);
  delete from ${runwire}_notes where id = any(ids);
  return cardinality(keys) = 100 or cardinality(ids) = 1000;
end $body$;`,
  ];
}

/** The start of the names of a store's tables, which may share their schema with the application's. */
export function stemOf(schema: string): string {
  return `"${schema}".runwire`;
}

/** Instances that start together take turns. One that finds the tables current needs no right to create any. */
export function migration(schema: string): string {
  const runwire = stemOf(schema);
  const steps = migrations(runwire, channelOf(schema)).map(
    (step, index) => `
if not exists (select from ${runwire}_migrations where number = ${index + 1}) then
  ${step}
  insert into ${runwire}_migrations values (${index + 1});
end if;`,
  );
  return `do $migration$ begin
if current_setting('server_encoding') not in ('UTF8', 'SQL_ASCII') then
  raise 'postgresStore needs a database in UTF8, and this one is in %.', current_setting('server_encoding');
end if;
perform pg_advisory_xact_lock(hashtextextended('${runwire}', 0));
if not exists (select from pg_namespace where nspname = '${schema}') then
  create schema "${schema}";
end if;
if not exists (select from pg_tables where schemaname = '${schema}' and tablename = 'runwire_migrations') then
  create table ${runwire}_migrations (number integer primary key);
end if;
${steps.join("")}
end $migration$`;
}
