#include "tests/support/pixels.h"
#include "tests/support/program.h"

#include <QDir>
#include <QScopeGuard>

namespace orrery {

/// The program on a headless Weston, with no X server to fall back on.
class WaylandTest : public QObject, ProgramRunner {
    Q_OBJECT

    QProcess weston_;
    const QString example_ = examplePath("arm-and-sphere");
    const QString socket_ = folder_.filePath("wayland");
    const QStringList wayland_{"DISPLAY=", "QT_QPA_PLATFORM=", "WAYLAND_DISPLAY=" + socket_,
                               "XDG_PICTURES_DIR=" + folder_.path()};

    static int sphereArea(const QImage& picture) { return patchOf(picture, hueOf(QColor(0x3ab4f2))).area; }

    static void stop(QProcess& process) {
        process.terminate();
        process.waitForFinished();
    }

    QImage screenshot() {
        runProgram("weston-screenshooter", {}, wayland_);
        const QString path = folder_.filePath(QDir(folder_.path()).entryList({"wayland-screenshot*"}).value(0));
        const QImage picture(path);
        QFile::remove(path);
        return picture;
    }

private slots:
    void initTestCase() {
        // Only with --debug may a client take a screenshot.
        weston_.start("weston", {"--backend=headless-backend.so", "--use-pixman", "--width=1366", "--height=768",
                                 "--no-config", "--debug", "--socket=" + socket_});
        QVERIFY2(QTest::qWaitFor([this] { return QFile::exists(socket_); }, 30'000), weston_.readAllStandardError());
    }

    void cleanupTestCase() { stop(weston_); }

    void renderDrawsWhatItDoesUnderX11() {
        QCOMPARE(run({"render", example_, "-o", "x11.png"}, {}).status, 0);
        const Run result = run({"render", example_, "-o", "wayland.png"}, wayland_ + QStringList{"PATH=/none"});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        const QImage picture(folder_.filePath("wayland.png"));
        QVERIFY(sphereArea(picture) > 1000);
        QCOMPARE(differingPixels(picture, QImage(folder_.filePath("x11.png")), 40), 0);
    }

    void theEditorsPanesDraw() {
        QProcess editor;
        editor.start("env", wayland_ + QStringList{PROGRAM, example_});
        const auto stopEditor = qScopeGuard([&editor] { stop(editor); });
        QVERIFY2(QTest::qWaitFor([this] { return sphereArea(screenshot()) > 5000; }, 60'000),
                 editor.readAllStandardError());
    }

    void aMissingCompositorIsNamed() {
        const Run result = run({example_}, wayland_ + QStringList{"WAYLAND_DISPLAY=nowhere"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "cannot open the display \"nowhere\"");
    }
};

} // namespace orrery

ORRERY_TEST(app_wayland_test, QCoreApplication, WaylandTest)
#include "wayland_test.moc"
