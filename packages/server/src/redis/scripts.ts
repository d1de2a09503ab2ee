// The Lua that makes each operation of the Redis store atomic. Positions stay text: Lua would round them.
// KEYS are the thread's hash, its log, its lease and a note. An empty argument is an absent one.

/** ARGV: the position to read after. Gives position, lease, checkpoint, entries and note. */
export const READ = `
local position, covered = unpack(redis.call('HMGET', KEYS[1], 'position', 'covered'))
local after, checkpoint, entries = ARGV[1], '', {}
if position then
  if after == '' then
    after, checkpoint = covered, redis.call('HGET', KEYS[1], 'checkpoint')
  end
  if after ~= position then
    for index, entry in ipairs(redis.call('XRANGE', KEYS[2], after .. '-1', '+')) do
      entries[index] = { entry[1], entry[2][2] }
    end
  end
end
return { position or '0', redis.call('EXISTS', KEYS[3]), checkpoint, entries, redis.call('EXISTS', KEYS[4]) }
`;

/**
 * The note forbids the write, KEYS[5] is the owner's list, and KEYS[6] is a note to set. The log is trimmed to the
 * checkpoint before this one: a follower that has missed a message needs the entries that it missed, not a
 * checkpoint. An error undoes nothing in Redis, so a PUBLISH that is refused must not be one.
 */
export const WRITE = `
local after, writer, position, entry, checkpoint, lease, ttl, channel, erase, rank, listing, noteTime = unpack(ARGV)
local held, covered, heldRank = unpack(redis.call('HMGET', KEYS[1], 'position', 'covered', 'rank'))
if (held or '0') ~= after then return 'conflict' end
local holder, forbidden = unpack(redis.call('MGET', KEYS[3], KEYS[4]))
if holder and holder ~= writer then return 'conflict' end
if forbidden then return 'noted' end

if erase ~= '' then redis.call('DEL', KEYS[2]) end
if position ~= '' then
  redis.call('XADD', KEYS[2], position .. '-0', 'events', entry)
  redis.call('HSET', KEYS[1], 'position', position)
end
if checkpoint ~= '' then
  if covered then redis.call('XTRIM', KEYS[2], 'MINID', covered) end
  redis.call('HSET', KEYS[1], 'checkpoint', checkpoint, 'covered', position)
end

if rank ~= '' and heldRank then redis.call('ZREM', KEYS[5], heldRank) end
if rank == 'unlist' then
  redis.call('HDEL', KEYS[1], 'rank', 'listing', 'title')
elseif rank ~= '' then
  redis.call('ZADD', KEYS[5], 0, rank)
  redis.call('HSET', KEYS[1], 'rank', rank, 'listing', listing)
end

if lease == '0' then
  redis.call('DEL', KEYS[3])
elseif lease ~= '' then
  redis.call('SET', KEYS[3], writer, 'PX', lease)
end
if lease ~= '' and ttl ~= '' then
  redis.call('PEXPIRE', KEYS[1], ttl + lease)
  redis.call('PEXPIRE', KEYS[2], ttl + lease)
  if redis.call('PTTL', KEYS[5]) < ttl + lease then redis.call('PEXPIRE', KEYS[5], ttl + lease) end
elseif lease ~= '' and rank ~= '' then
  for _, key in ipairs({ KEYS[1], KEYS[2], KEYS[5] }) do redis.call('PERSIST', key) end
end
if KEYS[6] then redis.call('SET', KEYS[6], '', 'PX', noteTime) end
if position ~= '' and type(redis.pcall('PUBLISH', channel, position .. ' ' .. entry)) == 'table' then
  return 'unannounced'
end
return 'written'
`;

/** KEYS is the owner's list. ARGV: the limit, the rank to list below, and the prefix. It drops the lines of expired threads. */
export const LIST = `
local limit, from, rows = tonumber(ARGV[1]), ARGV[2] == '' and '+' or '(' .. ARGV[2], {}
while #rows < limit do
  local ranks = redis.call('ZREVRANGEBYLEX', KEYS[1], from, '-', 'LIMIT', 0, limit - #rows)
  if #ranks == 0 then break end
  for _, rank in ipairs(ranks) do
    local thread = ARGV[3] .. '{' .. rank:match('%.(.*)') .. '}:thread'
    local held, listing, title = unpack(redis.call('HMGET', thread, 'rank', 'listing', 'title'))
    if held == rank then rows[#rows + 1] = { rank, listing, title or '' } else redis.call('ZREM', KEYS[1], rank) end
    from = '(' .. rank
  end
end
return rows
`;

/** ARGV: the title. */
export const SET_TITLE = `
if redis.call('HEXISTS', KEYS[1], 'rank') == 1 then redis.call('HSET', KEYS[1], 'title', ARGV[1]) end
`;

/** ARGV: the note's lifetime, the channel of notes, and the thread's key. */
export const NOTE = `
if ARGV[1] == '0' then redis.call('DEL', KEYS[4]) else redis.call('SET', KEYS[4], '', 'PX', ARGV[1]) end
redis.pcall('PUBLISH', ARGV[2], ARGV[3])
`;
