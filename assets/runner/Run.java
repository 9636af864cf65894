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
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Does what run.py does, for those who have only a JDK. It is one file, so that `java Run.java` runs it. */
public class Run {
    static final String HELP = """
        Runs a program on Chalkbox's test cases, and writes results.json.

          java Run.java -- java Nim.java    one program, by its command
          java Run.java --class FOLDER      each subfolder or file in FOLDER, as a student

          --name NAME    your name, for a teacher
          --seconds N    the time limit of a case (10)

        A class may use Java, Python, C, C++ or Rust, and each is run in a copy.
        Open results.json with "Results files" on the page that gave you these cases.

        This is no sandbox. A program that it runs can do anything that you can.
        """;
    static final int MOST_OUTPUT = 50_000;
    static final int KEPT_OF_A_FLOOD = 4_000;
    static final int COMPILE_SECONDS = 90;
    static final Map<String, String> LANGUAGES =
        Map.of("java", "java", "py", "python", "c", "c", "cpp", "c++", "cc", "c++", "rs", "rust");
    static final List<String> OWN_FILES = List.of("run.py", "Run.java", "LineByLine.java");
    static final boolean IS_WINDOWS = File.separatorChar == '\\';
    static final Path WORKING = Path.of("").toAbsolutePath();
    static final Path HERE =
        WORKING.resolve(System.getProperty("jdk.launcher.sourcefile", "Run.java")).normalize().getParent();

    record Result(String typed, String printed, String ending) {}

    record Student(String name, List<Result> runs) {}

    /** Why a student's program gave no results. */
    static class NotRun extends Exception {
        private static final long serialVersionUID = 1;
        final String ending;

        NotRun(String ending, String message) {
            super(message);
            this.ending = ending;
        }
    }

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
    final List<String> cases = new ArrayList<>();
    double seconds = 10;
    volatile Family running;

    Run() throws IOException {
        scratch = Files.createTempDirectory("chalkbox");
        Runtime.getRuntime().addShutdownHook(new Thread(this::tidyUp));
        for (Path path : children(HERE)) {
            if (path.getFileName().toString().matches("\\d\\d\\.in")) {
                cases.add(Files.readString(path));
            }
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        try {
            new Run().start(List.of(arguments));
        } catch (NotRun | NumberFormatException error) {
            System.err.println(error.getMessage());
            System.exit(1);
        } catch (IOException error) {
            System.err.println(error);
            System.exit(1);
        }
    }

    void start(List<String> arguments) throws IOException, InterruptedException, NotRun {
        String name = String.valueOf(WORKING.getFileName());
        Path folder = null;
        int at = 0;
        for (; at < arguments.size() && !arguments.get(at).equals("--"); at += 2) {
            if (List.of("--help", "-h").contains(arguments.get(at))) {
                System.out.print(HELP);
                return;
            }
            switch (at + 1 < arguments.size() ? arguments.get(at) : "") {
                case "--class" -> folder = WORKING.resolve(arguments.get(at + 1)).normalize();
                case "--name" -> name = arguments.get(at + 1);
                case "--seconds" -> seconds = Double.parseDouble(arguments.get(at + 1));
                default -> throw new NotRun("", HELP);
            }
        }
        List<String> command = arguments.subList(Math.min(at + 1, arguments.size()), arguments.size());
        if (command.isEmpty() == (folder == null)) {
            throw new NotRun("", HELP);
        }

        String link = Files.readString(HERE.resolve("cases.txt")).strip();
        List<Student> students = folder == null ? List.of(runCommand(name, command)) : runClass(folder);
        String all = students.stream().map(Run::json).collect(Collectors.joining(",\n"));
        String head = "{\"kind\": \"chalkbox-results\", \"version\": 1, \"cases\": " + json(link);
        Files.writeString(Path.of("results.json"), head + ", \"students\": [\n" + all + "\n]}\n");
        System.out.println("Wrote results.json. Open it with \"Results files\" to see the verdicts.");
    }

    Student runCommand(String name, List<String> command) throws IOException, InterruptedException, NotRun {
        if (!isInstalled(command.get(0))) {
            throw new NotRun("not_started", command.get(0) + " was not found.");
        }
        List<Result> runs = runCases(command, WORKING);
        System.out.println(summary(runs));
        return new Student(name, runs);
    }

    List<Student> runClass(Path folder) throws IOException, InterruptedException, NotRun {
        List<Path> works = children(folder).stream().filter(Run::isWork).toList();
        if (works.isEmpty()) {
            throw new NotRun("", folder + " has no subfolder, and no file of a program.");
        }
        List<Student> students = new ArrayList<>();
        for (Path work : works) {
            String name = Files.isDirectory(work) ? work.getFileName().toString() : stem(work);
            List<Result> runs = runStudent(work);
            students.add(new Student(name, runs));
            System.out.println("[" + students.size() + "/" + works.size() + "] " + name + ": " + summary(runs));
        }
        return students;
    }

    /** The folder of a class may also hold these cases and their runners. */
    static boolean isWork(Path path) {
        boolean isOwn = path.equals(HERE) || OWN_FILES.stream().map(HERE::resolve).anyMatch(path::equals);
        boolean isProgram = Files.isDirectory(path) || language(path) != null || extension(path).equals("zip");
        return isProgram && !isOwn && !isHidden(path.getFileName());
    }

    List<Result> runStudent(Path work) throws IOException, InterruptedException {
        Path copy = Files.createTempDirectory(scratch, "student");
        try {
            Path root = Files.isDirectory(work) ? work : work.getParent();
            for (Path file : filesUnder(work)) {
                Path target = copy.resolve(root.relativize(file));
                Files.createDirectories(target.getParent());
                Files.copy(file, target);
            }
            return runCases(prepare(copy), copy);
        } catch (NotRun reason) {
            return cases.stream().map(typed -> new Result(typed, reason.getMessage(), reason.ending)).toList();
        } catch (IOException error) {
            return cases.stream().map(typed -> new Result(typed, error.toString(), "not_started")).toList();
        } finally {
            delete(copy);
        }
    }

    List<Result> runCases(List<String> given, Path folder) throws IOException, InterruptedException, NotRun {
        List<String> command = new ArrayList<>(given);
        if (stem(Path.of(command.get(0))).equals("java")) {
            command.addAll(1, List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-javaagent:" + agent()));
        }
        List<Result> runs = new ArrayList<>();
        for (String typed : cases) {
            runs.add(isStuck(runs) ? new Result(typed, "", "skipped") : execute(command, folder, typed, seconds));
        }
        return runs;
    }

    /** Whether the first two cases timed out alike, so that the input plays no part. */
    static boolean isStuck(List<Result> runs) {
        return runs.stream().limit(2).filter(run -> run.ending.equals("timed_out")).count() == 2
            && runs.get(0).printed.equals(runs.get(1).printed);
    }

    Path agent() throws IOException, InterruptedException, NotRun {
        Path agent = scratch.resolve("agent.jar");
        if (!Files.exists(agent)) {
            build(List.of(jdk("javac"), "-d", ".", HERE.resolve("LineByLine.java").toString()), scratch);
            try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(agent))) {
                jar.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
                jar.write("Premain-Class: LineByLine\n".getBytes(UTF_8));
                jar.putNextEntry(new ZipEntry("LineByLine.class"));
                Files.copy(scratch.resolve("LineByLine.class"), jar);
            }
        }
        return agent;
    }

    /** Files stand in for pipes, as a file can never block. */
    Result execute(List<String> command, Path folder, String typed, double limit)
            throws IOException, InterruptedException {
        File keys = Files.writeString(Files.createTempFile(scratch, "keys", ""), typed).toFile();
        File screen = Files.createTempFile(scratch, "screen", "").toFile();
        List<String> whole = new ArrayList<>(Family.HAS_GROUPS ? List.of("setsid") : List.of());
        whole.addAll(command);
        ProcessBuilder builder = new ProcessBuilder(whole).directory(folder.toFile());
        builder.environment().putAll(Map.of("PYTHONUTF8", "1", "PYTHONUNBUFFERED", "1", "RUST_BACKTRACE", "0"));
        Process process = builder.redirectInput(keys).redirectOutput(screen).redirectErrorStream(true).start();

        running = new Family(process, ConcurrentHashMap.newKeySet());
        long deadline = System.nanoTime() + (long) (limit * 1e9);
        while (process.isAlive() && System.nanoTime() - deadline < 0 && screen.length() <= MOST_OUTPUT) {
            running.watch();
            process.waitFor(10, TimeUnit.MILLISECONDS);
        }
        String ending = process.isAlive() ? "timed_out" : endingOf(process.exitValue());
        running.end();
        running = null;

        boolean isFlooded = screen.length() > MOST_OUTPUT;
        try (InputStream printed = Files.newInputStream(screen.toPath())) {
            byte[] bytes = printed.readNBytes(isFlooded ? KEPT_OF_A_FLOOD : MOST_OUTPUT);
            return new Result(typed, new String(bytes, UTF_8), isFlooded ? "flooded" : ending);
        } finally {
            screen.delete();
        }
    }

    /** Java reports a signal as 128 more than its number, and a crash on Windows as a large negative code. */
    static String endingOf(int code) {
        if (IS_WINDOWS ? code >>> 28 == 0xC : code >= 132 && code <= 139) {
            return "killed";
        }
        return code == 0 ? "finished" : "failed";
    }

    void build(List<String> command, Path folder) throws IOException, InterruptedException, NotRun {
        if (!isInstalled(command.get(0))) {
            throw new NotRun("not_started", command.get(0) + " is not installed.");
        }
        Result run = execute(command, folder, "", COMPILE_SECONDS);
        if (!run.ending.equals("finished")) {
            throw new NotRun("not_compiled", run.printed.substring(0, Math.min(run.printed.length(), KEPT_OF_A_FLOOD)));
        }
    }

    /** Compiles the program in a folder, and returns the command that runs it. */
    List<String> prepare(Path folder) throws IOException, InterruptedException, NotRun {
        Map<Path, String> sources = new LinkedHashMap<>();
        for (Path path : filesUnder(folder)) {
            if (language(path) != null && !isHidden(folder.relativize(path))) {
                String text = new String(Files.readAllBytes(path), UTF_8).replace("\ufeff", "");
                if (!(OWN_FILES.contains(path.getFileName().toString()) && text.contains("Chalkbox's"))) {
                    sources.put(folder.relativize(path), text);
                }
            }
        }
        List<Path> starts = sources.keySet().stream().filter(path -> isStart(path, sources)).toList();
        Comparator<Path> byName = Comparator.comparing(path -> !stem(path).matches("(?i).*(driver|main|app).*"));
        Path main = (starts.isEmpty() ? sources.keySet() : starts).stream()
            .min(byName.thenComparing(Path::getNameCount))
            .orElseThrow(() -> new NotRun("not_started", "It has no Java, Python, C, C++ or Rust file."));

        String program = folder.resolve("program.exe").toString();
        switch (language(main)) {
            case "java":
                return prepareJava(folder, main, sources);
            case "python":
                String python = IS_WINDOWS ? "python" : "python3";
                if (!isInstalled(python)) {
                    throw new NotRun("not_started", python + " is not installed.");
                }
                return List.of(python, "./" + main);
            case "rust":
                build(List.of("rustc", "--edition=2021", "-Awarnings", "./" + main, "-o", program), folder);
                return List.of(program);
            default:
                List<String> command = new ArrayList<>(List.of(language(main).equals("c") ? "gcc" : "g++", "-w"));
                for (Path path : sources.keySet()) {
                    if (path.equals(main) || !starts.contains(path) && language(path).equals(language(main))) {
                        command.add("./" + path);
                    }
                }
                command.addAll(List.of("-o", program, "-lm"));
                build(command, folder);
                return List.of(program);
        }
    }

    static boolean isStart(Path path, Map<Path, String> sources) {
        if (!language(path).equals("python")) {
            return !found("\\b(main)\\s*\\(", sources.get(path)).isEmpty();
        }
        String imported = "^\\s*(from|import)\\s+\\.?" + Pattern.quote(stem(path)) + "\\b";
        return sources.values().stream().allMatch(text -> found(imported, text).isEmpty());
    }

    /** A file gets its public class's name back, as handing it in often renames it. */
    List<String> prepareJava(Path folder, Path main, Map<Path, String> sources)
            throws IOException, InterruptedException, NotRun {
        List<String> command = new ArrayList<>(List.of(jdk("javac"), "-encoding", "UTF-8", "-nowarn", "-d", ".out"));
        for (Path path : sources.keySet()) {
            if (language(path).equals("java") && !stem(path).equals("module-info")) {
                List<String> classes = found("^public\\s+(?:\\w+\\s+)?class\\s+(\\w+)", sources.get(path));
                Path name = Path.of(".java" + command.size(),
                        (classes.isEmpty() ? stem(path) : classes.get(0)) + ".java");
                Files.createDirectories(folder.resolve(name).getParent());
                Files.writeString(folder.resolve(name), sources.get(path));
                command.add(name.toString());
            }
        }
        build(command, folder);

        String beforeMain = sources.get(main).split("void\\s+main\\s*\\(", -1)[0];
        List<String> classes = found("^(?:\\w+ +)*class\\s+(\\w+)", beforeMain);
        List<String> name = new ArrayList<>(found("^\\s*package\\s+([\\w.]+)", beforeMain));
        name.add(classes.isEmpty() ? stem(main) : classes.get(classes.size() - 1));
        return List.of(jdk("java"), "-cp", ".out", String.join(".", name));
    }

    void tidyUp() {
        try {
            Family family = running;
            if (family != null) {
                family.end();
            }
            delete(scratch);
        } catch (IOException | InterruptedException error) {
            System.err.println(scratch + " could not be removed: " + error);
        }
    }

    static String summary(List<Result> runs) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        runs.forEach(run -> counts.merge(run.ending.replace('_', ' '), 1, Integer::sum));
        return counts.keySet().stream().map(ending -> counts.get(ending) + " " + ending)
                .collect(Collectors.joining(", "));
    }

    static String json(Student student) {
        String format = "  {\"typed\": %s, \"printed\": %s, \"ending\": \"%s\"}";
        String runs = student.runs.stream()
            .map(run -> format.formatted(json(run.typed), json(run.printed), run.ending))
            .collect(Collectors.joining(",\n"));
        return " {\"name\": " + json(student.name) + ", \"runs\": [\n" + runs + "\n ]}";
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

    /** The first group of each match. */
    static List<String> found(String pattern, String text) {
        int flags = Pattern.MULTILINE | Pattern.UNICODE_CHARACTER_CLASS;
        return Pattern.compile(pattern, flags).matcher(text).results().map(match -> match.group(1)).toList();
    }

    static String jdk(String tool) {
        return Path.of(System.getProperty("java.home"), "bin", tool).toString();
    }

    static boolean isInstalled(String command) {
        return Stream.concat(Stream.of("."),
                        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)))
            .map(folder -> new File(command).isAbsolute() ? new File(command) : new File(folder, command))
            .anyMatch(file -> file.isFile() || new File(file + ".exe").isFile());
    }

    static boolean isHidden(Path path) {
        return path.toString().matches("(.*[/\\\\])?(\\.|__MACOSX|__pycache).*");
    }

    static String language(Path path) {
        return LANGUAGES.get(extension(path));
    }

    static String stem(Path path) {
        return path.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }

    static String extension(Path path) {
        return path.getFileName().toString().substring(stem(path).length()).replace(".", "");
    }

    static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted().toList();
        }
    }

    static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        }
    }
}
