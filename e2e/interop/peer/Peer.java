import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Runs chains of method calls, one for each line of JSON on stdin, and ends when stdin does.
 * A request is {id, thread, calls: [[method, ...arguments], ...]}, and its reply {id, value} or {id, error}.
 * A chain starts at a Toolbox, and an argument that is an object is a chain itself.
 */
public final class Peer {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);
  private static final Toolbox TOOLBOX = new Toolbox();
  private static final Object MISFIT = new Object();

  public static void main(String[] arguments) throws Exception {
    // A Java lock belongs to a thread, so the caller says which one runs each chain.
    Map<Integer, ExecutorService> threads = new HashMap<>();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      JsonNode request = JSON.readTree(line);
      threads
          .computeIfAbsent(request.get("thread").asInt(), thread -> Executors.newSingleThreadExecutor())
          .execute(() -> OUT.println(answer(request)));
    }
    System.exit(0);
  }

  private static JsonNode answer(JsonNode request) {
    var reply = JSON.createObjectNode().put("id", request.get("id").asInt());
    try {
      return reply.set("value", JSON.valueToTree(evaluate(request)));
    } catch (InvocationTargetException failure) {
      return reply.put("error", failure.getCause().toString());
    } catch (Exception | LinkageError failure) {
      return reply.put("error", failure.toString());
    }
  }

  private static Object evaluate(JsonNode chain) throws Exception {
    Object target = TOOLBOX;
    for (JsonNode call : chain.get("calls")) {
      List<Object> arguments = new ArrayList<>();
      for (int index = 1; index < call.size(); index++) {
        JsonNode argument = call.get(index);
        arguments.add(argument.isObject() ? evaluate(argument) : JSON.treeToValue(argument, Object.class));
      }
      target = invoke(target, call.get(0).asText(), arguments);
    }
    return target;
  }

  private static Object invoke(Object target, String name, List<Object> arguments) throws Exception {
    for (Method method : target.getClass().getMethods()) {
      if (!method.getName().equals(name) || method.getParameterCount() != arguments.size()) continue;
      Object[] fitted = new Object[arguments.size()];
      Arrays.setAll(fitted, index -> fit(arguments.get(index), method.getParameterTypes()[index]));
      if (!Arrays.asList(fitted).contains(MISFIT)) return method.invoke(target, fitted);
    }
    throw new NoSuchMethodException(target.getClass().getName() + "." + name + arguments);
  }

  private static Object fit(Object argument, Class<?> type) {
    if (type.isInstance(argument)) return argument;
    if (argument instanceof Integer && (type == int.class || type == long.class)) return argument;
    if (argument instanceof String && type.isEnum()) return JSON.convertValue(argument, type);
    return MISFIT;
  }
}
