// The Lua that makes each operation of the Redis store atomic. Positions stay text: Lua would round them.
// KEYS are always the thread's hash, its log and its lease, and then notes. An empty argument is an absent one.

/** ARGV: the position to read after. Gives position, lease, checkpoint, entries and notes. */
export const READ = `
local position, covered = unpack(redis.call('HMGET', KEYS[1], 'position', 'covered'))
local after, checkpoint, entries, notes = ARGV[1], '', {}, {}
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
for index = 4, #KEYS do
  notes[index - 3] = { redis.call('GET', KEYS[index]) or nil }
end
return { position or '0', redis.call('EXISTS', KEYS[3]), checkpoint, entries, notes }
`;

/**
 * KEYS[4] is the note that forbids the write. ARGV has the text of each later note at its key's index plus 4.
 * The log is trimmed to the checkpoint before this one, and outlives its run by a minute: a follower that has
 * missed a message needs the entries that it missed, not a checkpoint.
 */
export const WRITE = `
local after, writer, position, entry, checkpoint, lease, ttl, channel = unpack(ARGV, 1, 8)
local held, covered = unpack(redis.call('HMGET', KEYS[1], 'position', 'covered'))
if (held or '0') ~= after then return 'conflict' end
local holder, forbidden = unpack(redis.call('MGET', KEYS[3], KEYS[4]))
if holder and holder ~= writer then return 'conflict' end
if forbidden then return 'noted' end

if position ~= '' then
  redis.call('XADD', KEYS[2], position .. '-0', 'events', entry)
  redis.call('HSET', KEYS[1], 'position', position)
end
if checkpoint ~= '' then
  if covered then redis.call('XTRIM', KEYS[2], 'MINID', covered) end
  redis.call('HSET', KEYS[1], 'checkpoint', checkpoint, 'covered', position)
end
for index = 5, #KEYS do
  redis.call('SET', KEYS[index], ARGV[index + 4], 'PX', ttl)
end
if lease == '0' then
  redis.call('DEL', KEYS[3])
  redis.call('PEXPIRE', KEYS[1], ttl)
  redis.call('PEXPIRE', KEYS[2], math.min(ttl, 60000))
elseif lease ~= '' then
  redis.call('SET', KEYS[3], writer, 'PX', lease)
  redis.call('PEXPIRE', KEYS[1], ttl + lease)
  redis.call('PEXPIRE', KEYS[2], ttl + lease)
end
if position ~= '' then redis.call('PUBLISH', channel, position .. ' ' .. entry) end
return 'written'
`;

/** ARGV: the note's lifetime, the channel of notes, and the thread's key. */
export const NOTE = `
redis.call('SET', KEYS[4], '', 'PX', ARGV[1])
return redis.call('PUBLISH', ARGV[2], ARGV[3])
`;
