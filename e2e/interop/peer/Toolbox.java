import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import org.redisson.Redisson;
import org.redisson.RedissonRedLock;
import org.redisson.api.RLock;
import org.redisson.api.RTopic;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.ByteArrayCodec;
import org.redisson.client.codec.Codec;
import org.redisson.client.codec.DoubleCodec;
import org.redisson.client.codec.StringCodec;
import org.redisson.codec.TypedJsonJacksonCodec;
import org.redisson.config.Config;
import org.redisson.config.ReadMode;

/** Where a chain starts: clients, and the values that JSON cannot spell. */
public final class Toolbox {
  private final Map<String, RedissonClient> clients = new ConcurrentHashMap<>();
  private final Map<String, BlockingQueue<Object>> inboxes = new ConcurrentHashMap<>();
  private final Map<String, Object> offerers = new ConcurrentHashMap<>();

  public RedissonClient single(String url) {
    Config config = config();
    config.useSingleServer().setAddress(url).setConnectionMinimumIdleSize(2);
    return clients.computeIfAbsent(url, absent -> Redisson.create(config));
  }

  /** Reads from masters, so that a test never sees a replica's lag. */
  public RedissonClient cluster(String url) {
    Config config = config();
    config.useClusterServers().addNodeAddress(url).setReadMode(ReadMode.MASTER).setMasterConnectionMinimumIdleSize(2);
    return clients.computeIfAbsent(url, absent -> Redisson.create(config));
  }

  private static Config config() {
    return new Config().setCodec(StringCodec.INSTANCE).setNettyThreads(4).setThreads(4);
  }

  public RLock[] locks(RLock first, RLock second) {
    return new RLock[] {first, second};
  }

  @SuppressWarnings("deprecation")
  public RLock redLock(RLock first, RLock second, RLock third) {
    return new RedissonRedLock(first, second, third);
  }

  /** What the topic has delivered since the first call, which subscribes. */
  public BlockingQueue<Object> inbox(RTopic topic) {
    return inboxes.computeIfAbsent(topic.getChannelNames().get(0), absent -> {
      BlockingQueue<Object> inbox = new LinkedBlockingQueue<>();
      topic.addListener(Object.class, (channel, message) -> inbox.add(message));
      return inbox;
    });
  }

  /** A delayed queue that leaves the moving of due elements to others. */
  @SuppressWarnings("deprecation")
  public Object offerOnly(RedissonClient client, String destination) {
    return offerers.computeIfAbsent(destination, absent -> {
      var delayed = client.getDelayedQueue(client.getQueue(destination));
      delayed.destroy();
      return delayed;
    });
  }

  public Codec codec(String name) {
    return Map.<String, Codec>of(
            "string", StringCodec.INSTANCE,
            "number", DoubleCodec.INSTANCE,
            "bytes", ByteArrayCodec.INSTANCE,
            "json", new TypedJsonJacksonCodec(Object.class, Object.class, Object.class))
        .get(name);
  }

  public Duration millis(long count) {
    return Duration.ofMillis(count);
  }

  public Object parseJson(String text) throws Exception {
    return new ObjectMapper().readValue(text, Object.class);
  }

  public byte[] parseBase64(String text) {
    return Base64.getDecoder().decode(text);
  }
}
