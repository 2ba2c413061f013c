-- wrk's script. See load.ts.
function init(paths)
  if #paths == 0 then return end
  local sent = 0
  wrk.headers["User-Agent"] = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36"
  request = function()
    local visitor = math.floor(sent / #paths)
    sent = sent + 1
    -- From the range set aside for documentation. It is only ever sent in this header.
    wrk.headers["X-Forwarded-For"] = string.format("2001:db8:%x:%x::1", math.floor(visitor / 65536), visitor % 65536)
    return wrk.format(nil, paths[(sent - 1) % #paths + 1])
  end
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    '{"perSecond":%f,"slowest":%f,"kilobytes":%f,"errors":%d}\n',
    summary.requests / summary.duration * 1e6,
    latency:percentile(99) / 1000,
    summary.bytes / math.max(summary.requests, 1) / 1024,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end
