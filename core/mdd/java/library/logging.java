// The loggers of java.util.logging, SLF4J and Log4j, in one class. Like printing, they do nothing.

enum Level { ALL, FINEST, FINER, FINE, CONFIG, INFO, WARNING, SEVERE, OFF }

final class LoggerFactory { static Logger getLogger(Object name) { return new Logger(); } }

final class LogManager {
    static Logger getLogger() { return new Logger(); }
    static Logger getLogger(Object name) { return new Logger(); }
}

final class Logger {
    static Logger getLogger(String name) { return new Logger(); }
    static Logger getGlobal() { return new Logger(); }
    void setLevel(Level level) {}
    boolean isLoggable(Level level) { return false; }
    boolean isTraceEnabled() { return false; }
    boolean isDebugEnabled() { return false; }
    boolean isInfoEnabled() { return false; }
    void log(Level level, String message, Object... values) {}
    void log(Level level, Supplier<String> message) {}
    $logging(finest)
    $logging(finer)
    $logging(fine)
    $logging(config)
    $logging(info)
    $logging(warning)
    $logging(severe)
    $logging(trace)
    $logging(debug)
    $logging(warn)
    $logging(error)
}

class $logging {
    void $Argument(String message, Object... values) {}
    void $Argument(Supplier<String> message) {}
}
