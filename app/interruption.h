#pragma once

#include <QString>

#include <functional>
#include <memory>

class QObject;

namespace orrery {

/// While one exists, Ctrl+C, SIGTERM and SIGHUP only ask the work to stop, so that it can clear up after itself.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Q_DISABLE_COPY_MOVE(Interruption)

    static bool isAsked();
    /// If it was asked, this prints any last words and ends the program by the signal, which stops a shell's loop too.
    static void obey(const QString& lastWords = {});
    /// For a program that waits in its event loop: the loop runs this when it is asked, and then obeys.
    void onAsking(std::function<void()> lastAct);

private:
    std::unique_ptr<QObject> listener_;
};

/// Runs a program that in turn runs this one again, and passes an interruption on to that copy. Returns its status.
int runThrough(const QString& program, const QStringList& arguments);
/// In such a copy, the end of the first one's wait for it then counts as SIGTERM. In any other it does nothing.
void heedFirstCopy();

} // namespace orrery
