#include "core/animators/path.h"
#include "core/gizmo/route_marks.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/snapshot.h"

#include <QMenu>
#include <QSignalSpy>

namespace orrery {

class PanePathsTest : public QObject {
    Q_OBJECT

    using Points = std::vector<Vec3>;
    using Kind = Handle::Kind;

    const Points line_{{-4, 2, 0}, {0, 2, 0}, {4, 2, 0}};

    /// The cart's path is straight, unless it is closed.
    static QByteArray fileOf(const QByteArray& ofPath = {}, const QByteArray& ofDeck = {}) {
        return R"({"orrery": 2, "nodes": [{"id": 2, "name": "Deck")" + ofDeck +
               R"(}, {"id": 1, "name": "Cart", "parent": 2, "animators": [
            {"kind": "path", "points": [[-4, 2, 0], [0, 2, 0], [4, 2, 0]])" +
               ofPath + "}]}]}";
    }

    static void start(Editor& editor, const QByteArray& file = fileOf()) {
        editor.open(file);
        editor.workspace().clock().setPlaying(false);
        editor.clickRow("Cart");
        editor.pane().setCamera({.yaw = 0, .pitch = 0, .distance = 20});
        editor.picture();
    }

    static Points pointsIn(Editor& editor, const QString& name = "Cart") {
        return paths::pointsOf(editor.scene().node(editor.id(name)).animators.front());
    }
    static RouteMarks marksIn(Editor& editor) {
        return RouteMarks::of(*editor.pane().posed(), editor.pane().projection(), editor.selection().back()).value();
    }
    static QPoint pixelOf(const RouteMarks::Mark& mark) { return QPointF(mark.pixel.x, mark.pixel.y).toPoint(); }

    static void clickAt(Editor& editor, const QPoint& pixel, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(&editor.canvas(), button, {}, pixel);
        editor.settle();
    }

    static void chooseInPopup(const QString& name) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, name, &QAction::objectName);
        QVERIFY(found != actions.end());
        menu->setActiveAction(*found);
        QTest::keyClick(menu, Qt::Key_Return);
    }

private slots:
    void aPointStaysUnderThePointer_data() {
        QTest::addColumn<QString>("frame");
        QTest::addColumn<bool>("orthographic");
        for (const char* frame : {"/", "Deck", "Cart"}) {
            QTest::addRow("%s", frame) << frame << false;
            QTest::addRow("%s, orthographic", frame) << frame << true;
        }
    }

    void aPointStaysUnderThePointer() {
        QFETCH(const QString, frame);
        QFETCH(const bool, orthographic);
        Editor editor;
        start(editor,
              fileOf(R"(, "axis": [1, 0, 0])", R"(, "scale": [-0.5, 1.5, 1], "shear": [0.3, 0, 0], "animators": [
            {"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "rate": 20}])"));
        editor.workspace().clock().seek(60);
        editor.pane().viewFrom(editor.id(frame));
        editor.pane().setOption(panes::orthographic, orthographic);
        editor.pane().setCamera({.distance = 25});
        // A pane that rides along holds still until the drag is over.
        const glm::dmat4 paneFromDeck =
            glm::inverse(worldOf(editor.scene(), editor.id(frame), 1)) * worldOf(editor.scene(), 2, 1);
        const auto inPane = [&](const Vec3& point) { return Vec3(paneFromDeck * glm::dvec4(point, 1)); };
        const QPoint from = editor.pixelOf(inPane(line_[1]));
        editor.drag(&editor.canvas(), Qt::LeftButton, from, from + QPoint(60, -50));

        const Points points = pointsIn(editor);
        QVERIFY((editor.pixelOf(inPane(points[1])) - from - QPoint(60, -50)).manhattanLength() <= 2);
        COMPARE_NEAR(glm::dot(inPane(points[1]) - inPane(line_[1]), editor.pane().projection().axes()[2]), 0, 0.05);
        QCOMPARE(points, (Points{line_[0], points[1], line_[2]}));
        QCOMPARE(editor.steps(), 1);
    }

    void theChosenPointHasTheHandles() {
        Editor editor;
        start(editor);
        editor.pane().setCamera({.distance = 20});
        clickAt(editor, editor.pixelOf(line_[1]));
        QCOMPARE(editor.steps(), 0);
        const QPoint square = editor.handlePixel({Kind::Plane, 1});
        editor.drag(&editor.canvas(), Qt::LeftButton, square,
                    square + editor.pixelOf({1, 2, 1.5}) - editor.pixelOf(line_[1]), Qt::ControlModifier);
        QCOMPARE(pointsIn(editor)[1], Vec3(1, 2, 1.5));
        editor.dragBy({Kind::Axis, 1}, "-0.25");
        QCOMPARE(pointsIn(editor)[1], Vec3(1, 1.75, 1.5));

        editor.press(Qt::Key_N);
        editor.press(Qt::Key_Z);
        editor.type("3");
        editor.press(Qt::Key_Return);
        QCOMPARE(pointsIn(editor), (Points{line_[0], {1, 1.75, 1.5}, {4, 2, 3}}));
        QCOMPARE(editor.steps(), 3);
    }

    void escapeCancelsThenLetsGoOfThePointThenOfTheNode() {
        Editor editor;
        start(editor);
        for (const Vec3& grabbed : {Vec3(2, 2, 0), line_[1]}) {
            QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, editor.pixelOf(grabbed));
            editor.moveHeld(&editor.canvas(), Qt::LeftButton, editor.pixelOf({0, 0, 0}));
            QVERIFY(pointsIn(editor) != line_);
            editor.press(Qt::Key_Escape);
            QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, editor.pixelOf({0, 0, 0}));
            QCOMPARE(pointsIn(editor), line_);
        }
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(editor.workspace().selection().point(), 1);
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.workspace().selection().point() && !editor.selection().empty());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.selection().empty());
    }

    void pointsAreAddedOnTheCurveAndPastTheEnds() {
        Editor editor;
        start(editor, fileOf(R"(, "distance": 1)"));
        clickAt(editor, editor.pixelOf({2, 2, 0}));
        QCOMPARE(pointsIn(editor).size(), 4);
        COMPARE_NEAR(pointsIn(editor)[2], Vec3(2, 2, 0), 0.03);
        QCOMPARE(editor.workspace().selection().point(), 2);
        editor.press(Qt::Key_Z, Qt::ControlModifier);

        editor.drag(&editor.canvas(), Qt::LeftButton, pixelOf(marksIn(editor).buds.front()), editor.pixelOf({-5, 0, 0}),
                    Qt::ControlModifier);
        editor.drag(&editor.canvas(), Qt::LeftButton, pixelOf(marksIn(editor).buds.back()), editor.pixelOf({4, 0, 0}),
                    Qt::ControlModifier);
        editor.press(Qt::Key_Insert);
        QCOMPARE(pointsIn(editor), (Points{{-5, 0, 0}, line_[0], line_[1], line_[2], {4, 0, 0}, {4, -2, 0}}));
        QCOMPARE(editor.steps(), 3);
    }

    void aClosedPathGainsAPointBetweenItsLastAndItsFirst() {
        Editor editor;
        start(editor, fileOf(R"(, "closed": true)").replace("[0, 2, 0]", "[0, 5, 0]"));
        QVERIFY(marksIn(editor).buds.empty());
        editor.press(Qt::Key_Insert);
        QCOMPARE(pointsIn(editor).size(), 4);
        // The path is its own mirror image.
        COMPARE_NEAR(pointsIn(editor)[3].x, 0, 1e-9);
        QVERIFY(pointsIn(editor)[3].y < 2);
    }

    void deleteTakesPointsAndLeavesTwoAndTheNode() {
        Editor editor;
        start(editor);
        const QSignalSpy refusals(&editor.workspace(), &Workspace::refused);
        clickAt(editor, editor.pixelOf(line_[1]));
        for (int press = 0; press < 3; ++press) {
            editor.press(Qt::Key_Delete);
        }
        QCOMPARE(pointsIn(editor), (Points{line_[0], line_[2]}));
        QCOMPARE(refusals.size(), 2);
        QCOMPARE(editor.steps(), 1);
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_Delete);
        QVERIFY(!editor.scene().contains(1));
    }

    void thePanesMenuAddsAndRemoves() {
        Editor editor;
        start(editor);
        clickAt(editor, editor.pixelOf(line_[1]), Qt::RightButton);
        chooseInPopup("remove-point");
        QCOMPARE(pointsIn(editor), (Points{line_[0], line_[2]}));
        clickAt(editor, editor.pixelOf({1, 2, 0}), Qt::RightButton);
        chooseInPopup("add-point-here");
        COMPARE_NEAR(pointsIn(editor).at(1), Vec3(1, 2, 0), 0.03);
    }

    void movingTheNodeMovesItsWholePath_data() {
        QTest::addColumn<double>("weight");
        for (const double weight : {1.0, 0.8, 0.2, 0.0}) {
            QTest::addRow("%g", weight) << weight;
        }
    }

    void movingTheNodeMovesItsWholePath() {
        QFETCH(const double, weight);
        Editor editor;
        start(editor, fileOf(R"(, "weight": )" + QByteArray::number(weight), R"(, "scale": [1, 0.5, 1])"));
        editor.chooseFromMenu("axes-world");
        editor.dragBy({Kind::Axis, 1}, "1");
        for (const double seconds : {0, 5}) {
            COMPARE_NEAR(Vec3(worldOf(editor.scene(), 1, seconds)[3]), Vec3(weight * (seconds - 4), weight + 1, 0),
                         1e-7);
        }
        QCOMPARE(editor.steps(), 1);
        if (weight == 1) {
            QCOMPARE(pointsIn(editor), (Points{{-4, 4, 0}, {0, 4, 0}, {4, 4, 0}}));
        }
    }

    void anotherNodesRailIsFaintAndAClickSelectsIt() {
        Editor editor;
        start(editor);
        const QRect about(editor.pixelOf({3, 2, 0}) - QPoint(5, 5), QSize(10, 10));
        const ColorTest rail = hueOf(Theme::dark().frameColor(1));
        const int strong = patchOf(editor.picture().copy(about), rail).area;
        editor.press(Qt::Key_Escape);
        const int faint = patchOf(editor.picture().copy(about), rail).area;
        QVERIFY(faint >= 10 && faint < strong);
        QTest::mouseDClick(editor.window().windowHandle(), Qt::LeftButton, {},
                           editor.canvas().mapTo(&editor.window(), about.center()));
        QCOMPARE(editor.selection(), std::vector<NodeId>{1});
        QCOMPARE(editor.steps(), 0);

        for (const bool overlays : {true, false}) {
            const Snapshot snapshot{{editor.pane().state()}, {}, editor.canvas().size(), overlays};
            const QImage image = takeSnapshot(editor.workspace().compiled(), snapshot, Theme::dark()).value();
            QCOMPARE(patchOf(image.copy(about), rail).area > 0, overlays);
        }
    }

    void aCameraRidesACurvedRailAtASteadySpeedLookingAtANode() {
        Editor editor(
            R"({"id": 1, "name": "Statue", "position": [0, 1, 0], "shapes": [{"kind": "sphere", "color": "red"}]})");
        editor.chooseFromMenu("add-camera");
        editor.chooseFromMenu("add-live-path");
        const Points first = pointsIn(editor, "Camera");
        const QPoint from = editor.pixelOf(first.at(2));
        QVERIFY(editor.canvas().rect().contains(from));
        editor.drag(&editor.canvas(), Qt::LeftButton, from, from + QPoint(20, -40));
        QVERIFY(pointsIn(editor, "Camera").at(2) != first.at(2));
        editor.chooseFromMenu("add-live-look");
        editor.pickNode(editor.widget("animators/card1/target"), "Statue");
        editor.chooseFromMenu("view-from-selection");
        QCOMPARE(editor.steps(), 5);

        const NodeId camera = editor.id("Camera");
        const auto placeAt = [&](double tick) { return Vec3(worldOf(editor.scene(), camera, tick / 60)[3]); };
        const auto stepAt = [&](double tick) { return placeAt(tick + 1) - placeAt(tick); };
        QVERIFY(glm::dot(glm::normalize(stepAt(0)), glm::normalize(stepAt(340))) < 0.9);
        editor.workspace().selection().set({});
        for (const double tick : {0, 100, 220, 340}) {
            COMPARE_NEAR(glm::length(stepAt(tick)) / glm::length(stepAt(0)), 1, 1e-3);
            editor.workspace().clock().seek(tick);
            const Patch statue =
                patchOf(editor.picture().copy(editor.canvas().rect().adjusted(100, 100, -100, -100)), hueOf(Qt::red));
            QVERIFY(statue.area > 500);
            QVERIFY(hueOf(Qt::red)(editor.picture().pixelColor(editor.canvas().rect().center() + QPoint(-10, 10))));
            COMPARE_NEAR(Vec3(worldOf(editor.scene(), camera, tick / 60)[2]),
                         glm::normalize(placeAt(tick) - Vec3(0, 1, 0)), 1e-7);
        }
    }
};

} // namespace orrery

ORRERY_TEST(ui_pane_paths_test, QApplication, PanePathsTest)
#include "pane_paths_test.moc"
