#include "core/edit/copies.h"
#include "core/eval/evaluator.h"
#include "core/eval/problems.h"
#include "core/io/project/orrery_format.h"
#include "core/scene/links.h"
#include "core/text/formula.h"
#include "tests/support/clipboard.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <numbers>

namespace orrery {

class LiveTest : public QObject {
    Q_OBJECT

    static Affine at(const Evaluator& evaluator, NodeId id, double tick, double fps = 60) {
        return evaluator.transform(id, worldId, Moment::atTick(tick, fps)).value();
    }

    static double valueOf(const QString& expression) { return Formula::compile(expression).value()->valueAt(2, 120); }

    static QString problemsOf(const QByteArray& nodes) {
        QStringList lines;
        for (const Problem& problem : readOrrery(R"({"orrery": 1, "nodes": [)" + nodes + "]}").problems) {
            lines << problem.describe("f");
        }
        return lines.join(u'\n');
    }

    static QByteArray looker(int id, const QByteArray& rest, int target) {
        return QString(R"({"id": %1, "name": "N%1", %2 "animators": [{"kind": "lookAt", "target": %3}]})")
            .arg(id)
            .arg(rest)
            .arg(target)
            .toUtf8();
    }

private slots:
    void keyClocksCountTheFramesThatTheyRunIn() {
        std::mt19937 random(5);
        for (int round = 0; round < 50; ++round) {
            std::vector<Record> input;
            std::vector<int> held(120);
            std::vector<bool> struck(120);
            for (int tick = static_cast<int>(random() % 3); tick < 100; tick += 2 + static_cast<int>(random() % 5)) {
                const int last = tick + static_cast<int>(random() % 9);
                const bool shift = random() % 3 == 0;
                input.push_back(newPress(Qt::Key_J, shift, tick, last));
                std::fill(held.begin() + tick, held.begin() + last + 1, shift ? -1 : 1);
                struck[std::exchange(tick, last)] = true;
            }
            std::ranges::shuffle(input, random);
            const KeyboardClock hold(input, {Qt::Key_J, KeyboardMode::Hold, true});
            const KeyboardClock toggle(input, {Qt::Key_J, KeyboardMode::Toggle, true});
            bool on = !struck[0];
            for (int tick = 1, heldFor = 0, onFor = 0; tick < 120; ++tick) {
                on = on != struck[tick];
                QCOMPARE(hold.ticksAt(tick - 0.75), heldFor + held[tick] / 4.0);
                QCOMPARE(hold.ticksAt(tick), heldFor += held[tick]);
                QCOMPARE(toggle.ticksAt(tick), onFor += on);
            }
        }
    }

    void formulasHaveTheUsualFunctions() {
        const std::vector<std::pair<QString, double>> cases{
            {"t + frame", 122},
            {"2^3^2", 512},
            {"-t^2", -4},
            {"SIN (pi / 2) + cosd(60) + sind(30)", 2},
            {"atan2(1, 0)", std::numbers::pi / 2},
            {"mod(-1, 3)", 2},
            {"t >= 2 ? 5 : 6", 5},
            {"t == 3", 0},
            {"clamp(t, 0, 1) + min(4, t, 3) + max(1, 7)", 10},
            {"round(2.5) + floor(-0.5) + ceil(0.1) + sign(-4) + abs(-3)", 5},
            {"ln(exp(2)) * sqrt(9)", 6},
            {"tan(atan(3)) + asin(1) - acos(0)", 3}};
        for (const auto& [expression, value] : cases) {
            COMPARE_NEAR(valueOf(expression), value, 1e-13);
        }
    }

    void aFormulasErrorHasItsPlace() {
        const std::vector<std::pair<QString, int>> cases{{"1 + x", 4},     {"t = 1", 2},   {"0,5", 1},
                                                         {"sin(t", 5},     {"2 * * 3", 4}, {"2 t", 2},
                                                         {"", 0},          {"1 +", 3},     {"system(\"ls\")", 7},
                                                         {"t + rnd()", 4}, {"1 + 2)", 5},  {QString(4001, u'1'), 4000}};
        for (const auto& [expression, position] : cases) {
            const auto formula = Formula::compile(expression);
            QVERIFY2(!formula && formula.error().position == position,
                     qPrintable(expression + (formula ? "" : formula.error().inWords())));
        }
    }

    void aValueThatIsNotFiniteIsReportedAndLeftOut() {
        const Scene scene = sceneOf(
            R"j({"id": 1, "name": "Pole", "animators": [{"kind": "formula", "channel": "scale", "expression": "1 / (frame - 3)"}]})j");
        const Evaluator evaluator(scene);
        QCOMPARE(at(evaluator, 1, 3), Affine());
        VERIFY_CONTAINS(faultsAt(scene, evaluator, Moment::atTick(3, 60)).at(0).text,
                        "\"Pole\" has no finite value at frame 3");
        QVERIFY(faultsAt(scene, evaluator, Moment::atTick(5, 60)).empty());
        QCOMPARE(at(evaluator, 1, 5).linear, Mat3(0.5));
    }

    void mimicsFollowThroughAChainAndACircleIsNamed() {
        const auto slider = [](int id, const QByteArray& rest) {
            return QString(
                       R"({"id": %1, "name": "N%1", "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "name": "j", %2}]})")
                .arg(id)
                .arg(rest)
                .toUtf8();
        };
        const QByteArray chain = slider(1, R"("mimic": {"node": 2, "joint": "j", "multiplier": -2, "offset": 1})") +
                                 ',' + slider(2, R"("mimic": {"node": 3, "multiplier": 3})") + ',' +
                                 slider(3, R"("value": 9, "max": 2)");
        QCOMPARE(at(Evaluator(sceneOf(chain)), 1, 0).origin.x, -2 * (3 * 2) + 1);
        VERIFY_CONTAINS(problemsOf(chain), "warning: node #3 \"N3\": 9 is past the joint's limit");
        VERIFY_CONTAINS(problemsOf(slider(1, R"("mimic": {"node": 2})") + ',' + slider(2, R"("mimic": {"node": 1})")),
                        "mimic itself");
        VERIFY_CONTAINS(problemsOf(slider(1, R"("mimic": {"node": 7})")), "#7");
        VERIFY_CONTAINS(findJoint(sceneOf(chain), "j").error(), "ambiguous");
        QCOMPARE(findJoint(sceneOf(chain), "N2:j")->node, 2);
    }

    void aLookerAimsItsAxisUnderAnyParent() {
        for (int seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            nlohmann::json file = reference::randomFile(random, 5);
            file["nodes"].push_back({{"id", 6},
                                     {"name", "Eye"},
                                     {"parent", 4},
                                     {"position", {1, 2, 3}},
                                     {"scale", {2, 2, 2}},
                                     {"animators", {{{"kind", "lookAt"}, {"target", 5}, {"axis", {-3, 0, 0}}}}}});
            const Evaluator evaluator(projectFrom(reference::bytesOf(file)).scene);
            const Affine eye = at(evaluator, 6, 45);
            const Vec3 toTarget = glm::normalize(Vec3(reference::world(file, 5, 0.75)[3]) - eye.origin);
            COMPARE_NEAR(eye.origin, Vec3(reference::world(file, 4, 0.75) * glm::dvec4(1, 2, 3, 1)), 1e-12);
            COMPARE_NEAR(glm::normalize(-eye.linear[0]), toTarget, 1e-12);
            COMPARE_NEAR(glm::dot(glm::cross(toTarget, Vec3(0, 1, 0)), eye.linear[1]), 0, 1e-11);
            COMPARE_NEAR(magnitude(evaluator.transform(6, 4, Moment::atTick(45, 60))->linear[1]), 2, 1e-12);
        }
    }

    void twoCanLookAtEachOtherButNoneAtWhatItCarries() {
        const QByteArray pair = looker(1, "", 2) + ',' + looker(2, R"("position": [4, 0, 0],)", 1);
        QCOMPARE(problemsOf(pair), "");
        COMPARE_NEAR(at(Evaluator(sceneOf(pair)), 2, 0), reference::translation(4, 0, 0) * reference::turn('y', -90),
                     1e-15);

        const QByteArray carried =
            looker(1, "", 2) + R"(, {"id": 2, "name": "Nose", "parent": 1, "position": [1, 0, 0]})";
        VERIFY_CONTAINS(problemsOf(carried), "its target \"Nose\" is depends on how it turns");
        QCOMPARE(at(Evaluator(sceneOf(carried)), 1, 0), Affine());
        VERIFY_CONTAINS(problemsOf(looker(1, "", 4) + ',' + looker(2, "", 3) +
                                   R"(, {"id": 3, "name": "A", "parent": 1}, {"id": 4, "name": "B", "parent": 2})"),
                        "depends on");
        VERIFY_CONTAINS(problemsOf(looker(1, "", 1)), "itself");
        VERIFY_CONTAINS(problemsOf(looker(1, "", 2)), "is gone");
        QCOMPARE(sceneOf(looker(1, "", 2)).newId(), 3);
    }

    void linksInsideACopyPointToTheCopies() {
        Document document;
        document.reset(sceneOf(looker(1, "", 2) + ',' + looker(2, "", 3) + R"(, {"id": 3, "name": "Outside"})"));
        duplicateNodes(document, {1, 2});
        QCOMPARE(linksOf(document.scene().node(4)), std::vector<NodeId>{5});
        QCOMPARE(linksOf(document.scene().node(5)), std::vector<NodeId>{3});
        QVERIFY(pasteNodes(document, nodesAsText(document.scene(), {2}), {}));
        QVERIFY(linksOf(document.scene().node(6)).empty());
    }

    void theFrozenSampleReadsAndSavesUnchanged() {
        const QByteArray bytes = readFile(SOURCE_DIR "/tests/samples/version-1-live.orrery");
        QVERIFY(readOrrery(bytes).problems.empty());
        const Scene scene = projectFrom(bytes).scene;
        QCOMPARE(savedBytes(scene), bytes);
        COMPARE_NEAR(at(Evaluator(scene), 2, 60).origin, Vec3(0.25 + 60, 0, 0.1 * 30 + 1), 1e-14);
        const QByteArray typo = QByteArray(bytes).replace(R"("on": false)", R"("on": false, "of": 1)");
        QCOMPARE(savedBytes(projectFrom(typo).scene), typo);
    }
};

} // namespace orrery

ORRERY_TEST(core_live_test, QCoreApplication, LiveTest)
#include "live_test.moc"
