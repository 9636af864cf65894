import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Runs one program as run.py does, for those who have only a JDK. It is one file, so `java Run.java` runs it. */
public class Run {
    static final String HELP = """
        Runs a program on Chalkbox's test cases, and writes results.json.

          java Run.java -- java Nim.java    your program, by its command

          --name NAME    your name, for a teacher
          --seconds N    the time limit of a case (10)

        Open results.json with "Results files" on the page that gave you these cases.

        This is no sandbox. A program that it runs can do anything that you can.
        """;
    static final int MOST_OUTPUT = 50_000;
    static final int KEPT_OF_A_FLOOD = 4_000;
    /** If a dialogue's first cases all time out, its others are skipped. */
    static final int TIME_OUTS_TO_GIVE_UP = 4;
    /** What it takes to find and start a language. Other variables may hold secrets. */
    static final Set<String> NEEDED = Set.of("""
        PATH PATHEXT SYSTEMROOT WINDIR COMSPEC TEMP TMP TMPDIR HOME USERPROFILE
        APPDATA LOCALAPPDATA LANG LC_ALL LD_LIBRARY_PATH JAVA_HOME CLASSPATH VIRTUAL_ENV
        PYENV_VERSION RUSTUP_HOME RUSTUP_TOOLCHAIN SDKROOT""".split("\\s"));
    static final List<String> JAVA_OPTIONS = List.of("-Dfile.encoding=UTF-8", "-Dstdin.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Djdk.console=java.base", "-XX:TieredStopAtLevel=1");
    static final boolean IS_WINDOWS = File.separatorChar == '\\';
    static final Path WORKING = Path.of("").toAbsolutePath();
    static final Path HERE =
        WORKING.resolve(System.getProperty("jdk.launcher.sourcefile", "Run.java")).normalize().getParent();

    record Result(String typed, String printed, String ending) {}

    /** A process, and all that it has been seen to start. On Linux they also share a group, so none is missed. */
    record Family(Process process, Set<ProcessHandle> descendants) {
        static final boolean HAS_GROUPS = isInstalled("setsid");

        void watch() {
            process.descendants().forEach(descendants::add);
        }

        void end() throws IOException, InterruptedException {
            watch();
            process.destroyForcibly().waitFor();
            descendants.forEach(ProcessHandle::destroyForcibly);
            if (HAS_GROUPS) {
                new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + process.pid()).start().waitFor();
            }
        }
    }

    final Path scratch;
    double seconds = 10;
    Family running;
    boolean isStopping;

    Run() throws IOException {
        scratch = Files.createTempDirectory("chalkbox");
        Runtime.getRuntime().addShutdownHook(new Thread(this::tidyUp));
    }

    public static void main(String[] arguments) throws InterruptedException {
        try {
            new Run().start(List.of(arguments));
        } catch (IllegalArgumentException error) {
            System.err.println(error.getMessage());
            System.exit(1);
        } catch (IOException error) {
            System.err.println(error);
            System.exit(1);
        }
    }

    void start(List<String> arguments) throws IOException, InterruptedException {
        String name = String.valueOf(WORKING.getFileName());
        int at = 0;
        for (; at < arguments.size() && !arguments.get(at).equals("--"); at += 2) {
            if (List.of("--help", "-h").contains(arguments.get(at))) {
                System.out.print(HELP);
                return;
            }
            switch (at + 1 < arguments.size() ? arguments.get(at) : "") {
                case "--class" -> throw new IllegalArgumentException("To mark a class, use: %s run.py --class \"%s\""
                    .formatted(IS_WINDOWS ? "py" : "python3", arguments.get(at + 1)));
                case "--name" -> name = arguments.get(at + 1);
                case "--seconds" -> seconds = Double.parseDouble(arguments.get(at + 1));
                default -> throw new IllegalArgumentException(HELP);
            }
        }
        List<String> command = arguments.subList(Math.min(at + 1, arguments.size()), arguments.size());
        if (command.isEmpty() || !isInstalled(command.get(0))) {
            throw new IllegalArgumentException(command.isEmpty() ? HELP : command.get(0) + " was not found.");
        }
        String link = Files.readString(HERE.resolve("cases.txt")).strip();
        List<Result> runs = runCases(command);
        String file = String.join(" ", command);
        System.out.println("ran " + file + summary(runs));
        save(link, name, file, runs);
    }

    List<Result> runCases(List<String> given) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(given);
        if (command.get(0).matches("(.*[/\\\\])?java(\\.exe)?")) {
            command.add(1, "-javaagent:" + agent());
            command.addAll(1, JAVA_OPTIONS);
        }
        List<Path> dialogues = new ArrayList<>(List.of(HERE));
        dialogues.addAll(children(HERE.resolve("chalkbox/dialogues"), ".*"));
        // Dialogues share most of their inputs, and each is run once.
        Map<String, Result> runs = new LinkedHashMap<>();
        for (Path dialogue : dialogues) {
            List<String> endings = new ArrayList<>();
            for (Path input : children(dialogue, "\\d\\d\\.in")) {
                String typed = Files.readString(input);
                boolean isStuck =
                    endings.size() >= TIME_OUTS_TO_GIVE_UP && Set.of("timed_out", "skipped").containsAll(endings);
                if (!runs.containsKey(typed)) {
                    runs.put(typed, isStuck ? new Result(typed, "", "skipped") : execute(command, typed));
                }
                endings.add(runs.get(typed).ending);
            }
        }
        return List.copyOf(runs.values());
    }

    /** It is built for Java 8, as the program's `java` may be older than this one. */
    Path agent() throws IOException {
        String source = HERE.resolve("LineByLine.java").toString();
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "--release", "8", "-Xlint:-options", "-d", scratch.toString(), source);
        Path agent = scratch.resolve("agent.jar");
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(agent))) {
            jar.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
            jar.write("Premain-Class: LineByLine\n".getBytes(UTF_8));
            jar.putNextEntry(new ZipEntry("LineByLine.class"));
            Files.copy(scratch.resolve("LineByLine.class"), jar);
        }
        return agent;
    }

    /** Files stand in for pipes, as a file can never block. */
    Result execute(List<String> command, String typed) throws IOException, InterruptedException {
        File keys = Files.writeString(Files.createTempFile(scratch, "keys", ""), typed).toFile();
        File screen = Files.createTempFile(scratch, "screen", "").toFile();
        List<String> whole = new ArrayList<>(Family.HAS_GROUPS ? List.of("setsid") : List.of());
        whole.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(whole);
        builder.environment().keySet().removeIf(name -> !NEEDED.contains(name.toUpperCase(Locale.ROOT)));
        builder.environment().putAll(Map.of("PYTHONUTF8", "1", "PYTHONUNBUFFERED", "1", "TERM", "dumb"));
        Family family = launch(builder.redirectInput(keys).redirectOutput(screen).redirectErrorStream(true));

        long deadline = System.nanoTime() + (long) (seconds * 1e9);
        while (family.process.isAlive() && System.nanoTime() - deadline < 0 && screen.length() <= MOST_OUTPUT) {
            family.watch();
            family.process.waitFor(10, TimeUnit.MILLISECONDS);
        }
        String ending = family.process.isAlive() ? "timed_out" : endingOf(family.process.exitValue());
        endRunning();

        boolean isFlooded = screen.length() > MOST_OUTPUT;
        try (InputStream printed = Files.newInputStream(screen.toPath())) {
            byte[] bytes = printed.readNBytes(isFlooded ? KEPT_OF_A_FLOOD : MOST_OUTPUT);
            return new Result(typed, new String(bytes, UTF_8), isFlooded ? "flooded" : ending);
        }
    }

    synchronized Family launch(ProcessBuilder builder) throws IOException {
        if (isStopping) {
            throw new IOException("Stopped.");
        }
        running = new Family(builder.start(), ConcurrentHashMap.newKeySet());
        return running;
    }

    synchronized void endRunning() throws IOException, InterruptedException {
        if (running != null) {
            running.end();
            running = null;
        }
    }

    /** Runs on Ctrl-C and when the terminal closes, too. */
    synchronized void tidyUp() {
        isStopping = true;
        try (Stream<Path> paths = Files.walk(scratch)) {
            endRunning();
            paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        } catch (IOException | InterruptedException error) {
            System.err.println(scratch + " could not be removed: " + error);
        }
    }

    /** Java reports a signal as 128 more than its number, and a crash on Windows as a large negative code. */
    static String endingOf(int code) {
        if (IS_WINDOWS ? code >>> 28 == 0xC : code >= 132 && code <= 139) {
            return "killed";
        }
        return code == 0 ? "finished" : "failed";
    }

    /** Takes the first name that is free, or that an earlier try of this run has. */
    static void save(String link, String name, String file, List<Result> runs) throws IOException {
        String head = "{\"kind\": \"chalkbox-results\", \"version\": 2, \"cases\": %s, \"source\": %s,"
            .formatted(json(link), json(name + " -- " + file));
        Path path = Path.of("results.json");
        for (int number = 2; Files.exists(path) && !startsWith(path, head); number++) {
            path = Path.of("results-" + number + ".json");
        }
        String format = "{\"typed\": %s, \"printed\": %s, \"ending\": \"%s\"}";
        String all = runs.stream()
            .map(run -> format.formatted(json(run.typed), json(run.printed), run.ending))
            .collect(Collectors.joining(",\n"));
        String student = "{\"name\": %s, \"file\": %s, \"runs\": [\n%s\n]}".formatted(json(name), json(file), all);
        Files.writeString(path, head + " \"total\": 1, \"students\": [" + student + "]}\n");
        System.out.println("Wrote " + path + ". Open it with \"Results files\" to see the verdicts.");
    }

    static boolean startsWith(Path file, String text) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).startsWith(text);
    }

    /** A right program fails when it is typed to in another dialogue, so that says nothing. */
    static String summary(List<Result> runs) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        runs.forEach(run -> counts.merge(run.ending.replace('_', ' '), 1, Integer::sum));
        counts.keySet().removeAll(Set.of("finished", "failed"));
        return counts.isEmpty() ? "" : counts.keySet().stream().map(ending -> counts.get(ending) + " " + ending)
                .collect(Collectors.joining(", ", ": ", ""));
    }

    /** The JDK has no JSON of its own. */
    static String json(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            boolean isPlain = each >= ' ' && each <= '~' && each != '"' && each != '\\';
            quoted.append(isPlain ? String.valueOf(each) : each == '\n' ? "\\n" : "\\u%04x".formatted((int) each));
        }
        return quoted.append('"').toString();
    }

    static boolean isInstalled(String command) {
        return Stream.concat(Stream.of("."),
                        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)))
            .map(folder -> new File(command).isAbsolute() ? new File(command) : new File(folder, command))
            .anyMatch(file -> file.isFile() || new File(file + ".exe").isFile());
    }

    static List<Path> children(Path folder, String pattern) throws IOException {
        try (Stream<Path> paths = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return paths.filter(path -> path.getFileName().toString().matches(pattern)).sorted().toList();
        }
    }
}
