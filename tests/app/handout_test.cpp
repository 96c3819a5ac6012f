#include "tests/support/pixels.h"
#include "tests/support/program.h"

#include <QDir>

namespace orrery {

class HandoutTest : public QObject, ProgramRunner {
    Q_OBJECT

    const QString crank_ = samplePath("version-2-lesson.orrery");

    QImage rendered(const QStringList& options) {
        run(QStringList{"render", crank_, "--size", "640x480", "-o", "one.png"} + options, {});
        return QImage(folder_.filePath("one.png"));
    }

private slots:
    void everyStepIsDrawnAsItIsAlone() {
        QCOMPARE(run({"render", crank_, "--steps", "--size", "640x480", "-o", "step.png"}, {}).status, 0);
        QCOMPARE(QDir(folder_.path()).entryList({"step*"}),
                 (QStringList{"step-0001.png", "step-0002.png", "step-0003.png"}));
        const QImage second(folder_.filePath("step-0002.png"));
        QCOMPARE(differingPixels(second, rendered({"--step", "Lift"})), 0);
        QVERIFY(differingPixels(second, QImage(folder_.filePath("step-0001.png"))) > 100);
        VERIFY_CONTAINS(run({"render", samplePath("version-1.orrery"), "--steps", "-o", "none.png"}, {}).err,
                        "no lesson");
    }

    void theCaptionThePlotsAndTheTimeEachHaveAStrip() {
        const auto lettersIn = [](const QImage& image, const QRect& strip) {
            return patchOf(image.copy(strip), [](const QColor& color) { return color.lightness() > 110; }).area;
        };
        const QStringList bare{"--step", "1", "--no-overlays"};
        for (const auto& [option, strip] :
             {std::pair("--caption", QRect(0, 0, 200, 60)), std::pair("--plots", QRect(0, 340, 200, 30)),
              std::pair("--clock", QRect(0, 460, 200, 20))}) {
            QCOMPARE(lettersIn(rendered(bare), strip), 0);
            QVERIFY2(lettersIn(rendered(bare + QStringList(option)), strip) > 50, option);
        }
    }

    void explainPrintsSymbols() {
        const QString text = run({"explain", crank_, "--node", "Tip", "--symbols"}).out.simplified();
        VERIFY_CONTAINS(text, "Rz(a) * T(2, 0, 0) = cos a -sin a 0 2 cos a sin a cos a 0 2 sin a 0 0 1 0 0 0 0 1");
        VERIFY_CONTAINS(run({"explain", crank_, "--node", "Tip", "--symbols", "--step", "Count"}).out, "z = 0 ");
        const auto json = nlohmann::json::parse(
            run({"explain", crank_, "--node", "Tip", "--symbols", "--json", "--joint", "turn=30"}).out.toStdString());
        QVERIFY(json["symbols"]["matrix"][1][3] == "2 sin a" && json["symbols"]["values"][0]["value"] == 30);
    }
};

} // namespace orrery

ORRERY_TEST(app_handout_test, QCoreApplication, HandoutTest)
#include "handout_test.moc"
