#include "tests/support/program.h"
#include "tests/support/reference.h"
#include "tests/support/rigged_scenes.h"

#include <QDir>

namespace orrery {

/// What a page's scripts are told, beside what `eval` prints.
class WebPosesTest : public QObject, ProgramRunner {
    Q_OBJECT

    nlohmann::json asked_;
    std::vector<QStringList> evalArguments_;

    QString exported(const QString& file) {
        const QString page = folder_.filePath(QFileInfo(file).completeBaseName() + ".html");
        return run({"convert", file, page}).status == 0 ? page : QString();
    }

    QString saved(const QString& name, const QByteArray& text) {
        writeFile(folder_.filePath(name + ".orrery"), text);
        return folder_.filePath(name + ".orrery");
    }

    /// A step of 0 is the project as it is.
    void ask(const QString& file, const QString& page, int step, const std::vector<double>& times,
             const std::map<std::string, double>& joints = {}) {
        asked_.push_back({{"page", page.toStdString()}, {"step", step}, {"times", times}, {"joints", joints}});
        QStringList& arguments = evalArguments_.emplace_back(QStringList{"eval", file, "--json"});
        if (step > 0) {
            arguments << "--step" << QString::number(step);
        }
        for (const auto& [name, value] : joints) {
            arguments << "--joint" << QString::fromStdString(name) + u'=' + QString::number(value);
        }
    }

    void compareWithEval(double tolerance) {
        writeFile(folder_.filePath("asked.json"), reference::bytesOf(asked_));
        const auto answers = nlohmann::json::parse(
            outputOf("node", {SOURCE_DIR "/tests/support/page_poses.js", folder_.filePath("asked.json")}).data());
        QCOMPARE(answers.size(), asked_.size());
        for (std::size_t entry = 0; entry < asked_.size(); ++entry) {
            for (std::size_t index = 0; const double seconds : asked_[entry]["times"]) {
                const QStringList arguments =
                    evalArguments_[entry] + QStringList{"--time", QString::number(seconds, 'g', 17)};
                const auto nodes = nlohmann::json::parse(run(arguments).out.toStdString()).at("nodes");
                const nlohmann::json& pose = answers[entry][index++];
                QCOMPARE(pose.size(), nodes.size());
                for (const nlohmann::json& node : nodes) {
                    for (std::size_t cell = 0; const double number : pose.at(node.at("id").dump())) {
                        const double expected = node.at("matrix")[cell / 4][cell % 4];
                        QVERIFY2(std::abs(number - expected) <= tolerance * std::max(1.0, std::abs(expected)),
                                 qPrintable(QStringLiteral("%1: %2 is off by %3")
                                                .arg(arguments.join(u' '), node.at("id").dump().c_str())
                                                .arg(number - expected)));
                        ++cell;
                    }
                }
            }
        }
    }

private slots:
    void init() {
        asked_ = nlohmann::json::array();
        evalArguments_.clear();
    }

    void aRecordingPlaysOnThePage() {
        const QString log = samplePath("recordings/plain.bag");
        ask(log, exported(log), 0, {0, 0.437, 1.15, 1.9});
        compareWithEval(1e-9);
    }

    void everyStepOfEveryExample() {
        for (const QFileInfo& example : QDir(SOURCE_DIR "/resources/examples").entryInfoList({"*.orrery"})) {
            const QString page = exported(example.filePath());
            QVERIFY2(!page.isEmpty() && QFileInfo(page).size() < 1'500'000, qPrintable(example.fileName()));
            const Project project = projectAt(example.filePath());
            const double last = project.scene.settings()[settings::length];
            for (int step = 0; step <= std::ssize(project.steps); ++step) {
                ask(example.filePath(), page, step, {std::floor(last * 0.37) / 60, last / 60});
            }
        }
        compareWithEval(1e-6);
    }

    void whatIsLiveHoldsBetweenFramesAndPastTheEnd() {
        std::mt19937 random(16);
        for (int round = 0; round < 6; ++round) {
            const QString file =
                saved(QStringLiteral("waves%1").arg(round), reference::bytesOf(reference::randomFile(random, 25)));
            ask(file, exported(file), 0, {0, 0.4321, 2.71828, 777.7});
        }
        const QString rigged = saved("rigged", riggedScene);
        const Run conversion = run({"convert", rigged, "rigged.html"});
        QCOMPARE(conversion.err, "");
        ask(rigged, folder_.filePath("rigged.html"), 0, {0, 0.31, 0.777, 1.309, 1.311, 2.05, 2.93, 3.61, 50});
        ask(rigged, folder_.filePath("rigged.html"), 0, {0.31, 2.93}, {{"grip", 12.5}});
        compareWithEval(1e-8);
    }

    void whatIsSteppedOrSolvedHoldsOnWholeFrames() {
        std::mt19937 random(61);
        for (int round = 0; round < 6; ++round) {
            nlohmann::json scene = reference::randomFileOfEveryKind(random, 20);
            scene["frames"] = 90;
            const QString file = saved(QStringLiteral("kinds%1").arg(round), reference::bytesOf(scene));
            ask(file, exported(file), 0, {0, 17 / 60.0, 53 / 60.0, 1.5});
        }
        const QString reaching = saved("reaching", reachingScene);
        VERIFY_CONTAINS(run({"convert", reaching, "reaching.html"}).err, "is baked over the timeline");
        ask(reaching, folder_.filePath("reaching.html"), 0, {0, 13 / 60.0, 101 / 60.0, 3});
        compareWithEval(1e-6);
    }

    void aRobotsJointsCanBeSet() {
        const QString robot = samplePath("gripper.urdf");
        ask(robot, exported(robot), 0, {0}, {{"elbow", 33}});
        compareWithEval(1e-9);
    }

    void theExportSaysWhatBakingCosts() {
        nlohmann::json scene = nlohmann::json::parse(reachingScene);
        scene["steps"] = R"([{"name": "Catch", "sliders": [{"node": 2, "key": "position", "min": -3, "max": 3}],
                              "goal": {"node": 7, "position": [9, 9, 9]}},
                             {"name": "Lead", "sliders": [{"node": 5, "key": "rotation", "min": 0, "max": 90}],
                              "goal": {"node": 5, "angle": 1}}])"_json;
        const Run conversion = run({"convert", saved("catch", reference::bytesOf(scene)), "catch.html"});
        QCOMPARE(conversion.status, 0);
        VERIFY_CONTAINS(conversion.err, "are left off the page: Base, Upper, Lower, Upper: Attach at x");
        VERIFY_CONTAINS(conversion.err, "step 1 \"Catch\": its goal depends on baked motion");
        VERIFY_CONTAINS(conversion.err, "step 2 \"Lead\": its goal may need a slider that is left off");
    }

    void theLargestSceneFitsAndALargerIsRefused() {
        QVERIFY(QFileInfo(exported(saved("largest", treeOf(10'000)))).size() < 1'500'000);
        const Run conversion = run({"convert", saved("large", treeOf(10'001)), "large.html"});
        QCOMPARE(conversion.status, 1);
        VERIFY_CONTAINS(conversion.err, "a web page has at most 10000 nodes");
        QVERIFY(!QFile::exists(folder_.filePath("large.html")));
    }
};

} // namespace orrery

ORRERY_TEST(app_web_poses_test, QCoreApplication, WebPosesTest)
#include "web_poses_test.moc"
