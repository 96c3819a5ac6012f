#include "core/edit/node_edits.h"
#include "core/io/code/listing.h"
#include "core/io/project/orrery_format.h"
#include "core/lesson/caption.h"
#include "core/lesson/goal.h"
#include "core/lesson/step_problems.h"
#include "core/overlays/series.h"
#include "core/text/markdown.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

namespace orrery {

class LessonTest : public QObject {
    Q_OBJECT

    const QByteArray sample_ = readFile(samplePath("version-2-lesson.orrery"));

    /// The sample's tip is at (2 cos a, 2 sin a, z).
    Project crankWith(const char* step) const {
        nlohmann::json file = nlohmann::json::parse(sample_.toStdString());
        file["steps"] = {nlohmann::json::parse(step)};
        file["steps"][0]["name"] = "A";
        return projectFrom(reference::bytesOf(file));
    }

    static Scene slid(const Project& project, int step, double value) {
        const Scene scene = project.steps[step].appliedTo(project.scene);
        const Slider slider = slidersOf(scene, project.steps[step].record).at(0);
        return LessonStep{.values = {slider.number.editTo(scene, value)}}.appliedTo(scene);
    }

    static Nearness nearnessAt(const Project& project, int step, double value) {
        const Scene scene = slid(project, step, value);
        return Goal::of(scene, project.steps[step].record).value().nearness(scene, Evaluator(scene), {});
    }

    static QString linesOf(const std::vector<CodeLine>& listing) {
        QStringList lines;
        std::ranges::transform(listing, std::back_inserter(lines), &CodeLine::text);
        return lines.join(u'\n');
    }

private slots:
    void theFrozenSampleOpensWhole() {
        const Reading reading = readOrrery(sample_);
        QVERIFY(reading.problems.empty());
        QCOMPARE(writeOrrery(reading.project->scene, reading.project->view, reading.project->steps), sample_);
    }

    void version1KeepsItsCaptionsPlainAndItsKeysUnknown() {
        const Reading reading = readOrrery(R"({"orrery": 1, "nodes": [], "steps": [
            {"name": "A", "caption": "**a_1** {{t}}", "markdown": true, "goal": {"formula": "1"}}]})");
        QCOMPARE(reading.problems.size(), 2U);
        const Record& step = reading.project.value().steps.at(0).record;
        VERIFY_CONTAINS(Caption(step, lesson::caption).html({}, {}), ">**a_1** {{t}}<");
        QVERIFY(!Goal::of(reading.project->scene, step));
        QVERIFY(writeOrrery(reading.project->scene, {}, reading.project->steps).contains("\"orrery\": 1"));
    }

    void aGoalMeasuresTheWayToItsGhost() {
        const Project crank = projectFrom(sample_);
        for (const double degrees : {0.0, 30.0, 89.0, 90.5, -170.0}) {
            const Nearness nearness = nearnessAt(crank, 1, degrees);
            const double apart = std::abs(std::remainder(degrees - 90, 360));
            COMPARE_NEAR(nearness.distance.value(), 4 * reference::sind(apart / 2), 1e-12);
            COMPARE_NEAR(nearness.degrees.value(), apart, 1e-9);
            QCOMPARE(nearness.isMet, degrees == 90.5);
        }
        QVERIFY(nearnessAt(crank, 1, 0).share() < nearnessAt(crank, 1, 80).share());
    }

    void aFormulaIsMetWithinItsTolerance() {
        const Project crank = projectFrom(sample_);
        QVERIFY(nearnessAt(crank, 2, 0.502).isMet && !nearnessAt(crank, 2, 0.503).isMet);
        COMPARE_NEAR(nearnessAt(crank, 2, -1).gap.value(), 6 + 1, 1e-12);
    }

    void whatWouldLetAStudentDownIsSaid_data() {
        QTest::addColumn<QByteArray>("step");
        QTest::addColumn<QString>("warning");
        const QByteArray slider = R"({"sliders": [{"node": 1, "animator": 0, "key": "value", "min": 0, "max": 180}], )";
        QTest::newRow("far") << slider + R"("goal": {"node": 2, "position": [0, 3, 0]}})"
                             << "The nearest is 1 from the ghost";
        QTest::newRow("met") << slider + R"("goal": {"node": 2, "position": [2, 0, 0]}})" << "before anything is moved";
        QTest::newRow("no slider") << QByteArray(R"({"goal": {"node": 2}})") << "no slider to reach it with";
        QTest::newRow("gone") << slider + R"("goal": {"node": 9}})" << "a node of its goal is gone";
        QTest::newRow("live value") << slider + R"("markdown": true, "caption": "{{nobody}}"})" << "{{nobody}}";
        QTest::newRow("no such key") << QByteArray(R"({"sliders": [{"node": 1, "key": "size", "min": 0, "max": 1}]})")
                                     << "slider 1 is left out";
    }

    void whatWouldLetAStudentDownIsSaid() {
        QFETCH(const QByteArray, step);
        QFETCH(const QString, warning);
        const Project crank = crankWith(step);
        VERIFY_CONTAINS(lessonWarnings(crank.scene, crank.steps).join(u'\n'), warning);
    }

    void everyExampleIsInTheCourseAndEndsWithAGoalThatCanBeMet() {
        const QDir folder(SOURCE_DIR "/resources/examples");
        const QByteArray course = readFile(folder.filePath("course.txt"));
        for (const QFileInfo& example : folder.entryInfoList({"*.orrery"})) {
            const Project project = projectAt(example.filePath());
            QVERIFY(course.split('\n').contains(example.baseName().toUtf8()) && project.steps.size() >= 4);
            QVERIFY(Goal::of(project.scene, project.steps.back().record));
            QCOMPARE(lessonWarnings(project.scene, project.steps), QStringList());
        }
    }

    void aCaptionIsMarkdownButNoHtml() {
        QCOMPARE(htmlOfMarkdown("**a** *b* x_1 x_{max} y^-0.5 base_link `a_1`"),
                 "<p><b>a</b> <i>b</i> x<sub>1</sub> x<sub>max</sub> y<sup>-0.5</sup> base_link <code>a_1</code></p>");
        QCOMPARE(htmlOfMarkdown("<img src=a> ![far](http://a.invalid/b.png) [here](b.html)"),
                 "<p>&lt;img src=a&gt; far here (b.html)</p>");
        const Project crank = projectFrom(sample_);
        const Scene scene = slid(crank, 1, 30);
        const Record& step = crank.steps[1].record;
        QCOMPARE(
            Caption(step, lesson::caption).html({}, measure(namedValuesOf(scene, step), scene, Evaluator(scene), {})),
            "<p>y<sub>1</sub> = <b>1</b> at 30</p>");
    }

    void aStudentChangesOnlyWhatHasASliderAndNothingLasts() {
        const Project crank = projectFrom(sample_);
        Document document;
        document.reset(crank.scene, crank.steps);
        LessonEditor& lesson = document.lessonEditor();
        lesson.present(2);
        QVERIFY(document.setValues("Move", {{{2}, &nodes::position, Vec3(7, 8, 9)}}));
        QCOMPARE(document.scene().node(2).values[nodes::position], Vec3(2, 0, 4));
        QVERIFY(document.setValues("Scale", {{{2}, &nodes::scale, Vec3(2)}}));
        QCOMPARE(document.scene().node(2).values[nodes::scale], Vec3(1));
        QCOMPARE(document.history().count(), 0);
        lesson.present(2);
        QCOMPARE(document.scene().node(2).values[nodes::position], Vec3(2, 0, 0));
        lesson.leave();
        QCOMPARE(writeOrrery(document.scene(), crank.view, lesson.steps()), sample_);
    }

    void aValueThatAStepSetsTwiceStaysInTheStep() {
        const Project crank = crankWith(R"({"sliders": [{"node": 2, "key": "position", "min": 0, "max": 9}],
            "values": [{"node": 2, "position": [3, 0, 0]}, {"node": 2, "position": [4, 0, 0]}]})");
        Document document;
        document.reset(crank.scene, crank.steps);
        document.lessonEditor().present(0);
        QCOMPARE(document.scene().node(2).values[nodes::position].x, 4);
        QCOMPARE(savedBytes(document.lessonEditor().ownScene()), savedBytes(crank.scene));
    }

    void aSliderOnALinkedCopyKeepsToItsAnimator() {
        const QByteArray joints =
            R"("animators": [{"kind": "joint", "name": "肩", "channel": "move", "axis": [1, 0, 0]},
                                                    {"kind": "joint", "name": "肘", "channel": "move", "axis": [0, 1, 0]}]})";
        const Project project = projectFrom(R"({"orrery": 2, "nodes": [{"id": 1, "name": "A", )" + joints +
                                            R"(, {"id": 2, "name": "B", "instance": {"node": 1}, )" + joints + R"(],
            "steps": [{"name": "A", "show": {"node": 2, "code": "glm"},
                       "sliders": [{"node": 2, "animator": 1, "key": "value", "min": 0, "max": 1}]}]})");
        VERIFY_CONTAINS(linesOf(listingOf(project.scene, project.steps, 0)), "dvec3(0, joint_2, 0)");
        Document document;
        document.reset(project.scene, project.steps);
        movePart(document, "Swap", {1}, Part::Animator, 0, 1);
        QCOMPARE(slidersOf(document.scene(), document.lessonEditor().steps()[0].record).at(0).label, "肘");
    }

    void theCodeMarksWhatAStepAdds() {
        const Project crank = crankWith(R"({"show": {"node": 1, "code": "glm"}})");
        std::vector<LessonStep> steps{crank.steps[0], crank.steps[0]};
        steps[1].record.set(board::node, 2);
        std::vector<CodeLine> added = listingOf(crank.scene, steps, 1);
        std::erase_if(added, [](const CodeLine& line) { return !line.isAdded; });
        QCOMPARE(linesOf(added), "dmat4 mTip = mCrank;\nmTip *= translate(dvec3(2, 0, 0));");
    }

    void theCodeRunsInItsLibrary() {
        Project ride = projectAt(examplePath("arm-and-sphere"));
        ride.steps = {LessonStep()};
        Record& step = ride.steps[0].record.set(board::node, 1).set(board::frame, 2);
        const QTemporaryDir folder(PACKAGES_DIR "/run-XXXXXX");
        const auto run = [&](CodeLanguage language, const QString& name, const QString& frame) {
            step.set(board::code, language);
            writeFile(folder.filePath(name), frame.arg(linesOf(listingOf(ride.scene, ride.steps, 0))).toUtf8());
            return folder.filePath(name);
        };
        const QString program = folder.filePath("main.exe");
        QByteArrayList outputs{outputOf("node", {run(CodeLanguage::Three, "main.js", R"(
            import { MathUtils, Matrix4, Vector3 } from 'three';
            const t = 0.5; %1 console.log(seen.elements[12]);)")})};
        outputOf(COMPILER, {"-o", program, run(CodeLanguage::Glm, "main.cpp", R"(
            #define GLM_ENABLE_EXPERIMENTAL
            #include <glm/gtx/transform.hpp>
            #include <cstdio>
            using namespace glm;
            int main() { double t = 0.5; %1 std::printf("%g", seen[3][0]); })")});
        outputs << outputOf(program, {});
        for (const QByteArray& output : outputs) {
            COMPARE_NEAR(output.trimmed().toDouble(), -5 / (1.5 + 0.5 * reference::sind(30)), 1e-5);
        }
    }

    void aSteadySpeedIsSteadyToItsLastFrame() {
        const Project keyed = projectFrom(R"({"orrery": 2, "frames": 60, "nodes": [
            {"id": 1, "name": "A", "animators": [
             {"kind": "keyframes", "property": "position", "times": [0, 1], "values": [[0, 0, 0], [3, 4, 0]]},
             {"kind": "keyframes", "property": "angles", "times": [0, 1], "values": [[0, 0, 0], [0, 0, 50]]}]},
            {"id": 2, "name": "B", "animators": [{"kind": "linear", "channel": "rotate", "axis": [1, 1, 0], "rate": -20}]}],
            "view": {"overlays": [{"kind": "plot", "node": 1, "quantity": "speed"},
                                  {"kind": "plot", "node": 1, "quantity": "angularSpeed", "with": [2]}]}})");
        std::vector<Series::Curve> curves;
        for (const Record& plot : keyed.view.overlays) {
            std::ranges::copy(Series(keyed.scene, Evaluator(keyed.scene), plot, AngleUnit::Degrees, 60, 1000).curves,
                              std::back_inserter(curves));
        }
        QCOMPARE(curves.size(), 3U);
        for (int index = 0; const double speed : {5, 50, 20}) {
            const auto [least, most] = std::ranges::minmax(curves[index++].values);
            COMPARE_NEAR(Vec3(least, most, 0), Vec3(speed, speed, 0), 1e-5);
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_lesson_test, QCoreApplication, LessonTest)
#include "lesson_test.moc"
