#include "core/lesson/goal.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/shell/project/open_project.h"

#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QSlider>
#include <QTextDocument>

namespace orrery {

class LessonsTest : public QObject {
    Q_OBJECT

    const QByteArray crank_ = readFile(samplePath("version-2-lesson.orrery"));

    static QString textOf(Editor& editor, const QString& path) {
        editor.settle();
        QTextDocument document;
        document.setHtml(qobject_cast<QLabel*>(editor.widget(path))->text());
        return document.toPlainText().replace(u'−', u'-').simplified();
    }

    static void slide(Editor& editor, int notches) {
        editor.widget("sliders/row0/slider")->setFocus();
        for (int notch = 0; notch < std::abs(notches); ++notch) {
            editor.press(notches > 0 ? Qt::Key_Right : Qt::Key_Left);
        }
    }

private slots:
    void aTeacherMakesAStepWithAQuestion() {
        Editor editor(
            R"({"id": 1, "name": "Crank", "animators": [{"kind": "joint", "name": "turn", "channel": "rotate", "axis": [0, 0, 1]}]},
                         {"id": 2, "name": "Tip", "parent": 1, "position": [2, 0, 0], "shapes": [{"kind": "box"}]})");
        const QByteArray before = savedBytes(editor.scene());
        editor.enter("frame", "33");
        editor.chooseFromMenu("add-step");
        QVERIFY(editor.widget("lesson/editing"));
        editor.enter("lesson-step/name", "Lift");
        editor.click(editor.widget("step-sliders/add"));
        editor.type("turn");
        editor.press(Qt::Key_Return);
        editor.pickNode(editor.widget("step-goal/node"), "Tip");
        QTRY_VERIFY(editor.widget("problems") && textOf(editor, "problems").contains("met before anything is moved"));
        slide(editor, 30);
        editor.click(editor.widget("place-ghost"));
        slide(editor, -30);
        QTRY_VERIFY(!editor.widget("problems"));
        editor.clickRow("Tip");
        editor.chooseFromMenu("overlay-plot");
        editor.press(Qt::Key_2, Qt::ControlModifier);
        editor.click(editor.widget("lesson/leave-lesson"));
        QCOMPARE(savedBytes(editor.scene()), before);
        QVERIFY(editor.workspace().overlays().records().empty());

        QVERIFY(editor.window().project().save());
        const Project saved = projectFrom(readFile(editor.path("scene.orrery")));
        const LessonStep& step = saved.steps.at(0);
        QVERIFY(step.record[lesson::name] == u"Lift" && step.record[lesson::markdown]);
        COMPARE_NEAR(step.record[goals::position], Vec3(std::sqrt(3.0), 1, 0), 1e-3);
        QVERIFY(step.view.panes.size() == 2 && step.view.overlays.size() == 1 && saved.view.panes.size() == 1);
        QCOMPARE(step.view.playback[playback::tick], 33);

        editor.willChooseFile(editor.path("lesson"));
        editor.chooseFromMenu("export");
        QVERIFY(readFile(editor.path("lesson.html")).startsWith("<!DOCTYPE html>"));
    }

    void aStudentMeetsAGoalAndLeavesNoTrace() {
        Editor editor;
        editor.open(crank_);
        editor.click(editor.widget("lesson/start-lesson"));
        QVERIFY(!editor.widget("inspector") && !editor.widget("lesson/editing"));
        QCOMPARE(editor.scene().node(2).values[nodes::position], Vec3(2, 0, 1));
        editor.press(Qt::Key_PageDown);
        QCOMPARE(textOf(editor, "lesson/title"), "2 / 3 Lift");
        QCOMPARE(textOf(editor, "goal/nearness"), "2.83 from the ghost, turned 90° away");
        slide(editor, 30);
        QCOMPARE(textOf(editor, "maths/product"), "Rz(30) * T(2, 0, 0)");
        editor.click(editor.widget("lesson/try-again"));
        QCOMPARE(textOf(editor, "sliders/row0/value"), "0°");
        slide(editor, 89);
        QCOMPARE(textOf(editor, "goal/verdict"), "Goal");
        slide(editor, 1);
        QCOMPARE(textOf(editor, "goal/verdict"), "✓ Goal met");

        editor.canvas().setFocus();
        editor.workspace().selection().set({2});
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.scene().contains(2));
        editor.press(Qt::Key_PageDown);
        editor.press(Qt::Key_PageUp);
        QCOMPARE(textOf(editor, "sliders/row0/value"), "0°");
        editor.click(editor.widget("lesson/leave-lesson"));
        QVERIFY(editor.widget("inspector") && !editor.window().isWindowModified());
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(savedBytes(editor.scene()), savedBytes(projectFrom(crank_).scene));
    }

    void aStudentCannotUndoTheTeachersWorkOrSaveTheirOwn() {
        Editor editor;
        editor.open(crank_);
        editor.clickRow("Tip");
        editor.enter("transform/scale", "2");
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_PageDown);
        slide(editor, 30);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.widget("lesson/try-again") && editor.window().project().save());
        const Project saved = projectFrom(readFile(editor.path("scene.orrery")));
        COMPARE_NEAR(placeOf(saved.scene, "Tip") * Vec3(1, 0, 0), Vec3(4, 0, 0), 0);
    }

    void aLessonThatLosesAValueSaysSoAndStillOpens() {
        Editor editor;
        editor.open(crank_);
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_PageDown);
        editor.press(Qt::Key_PageDown);
        editor.chooseFromMenu("edit-step");
        editor.enter("step-sliders/card0/name", "height");
        editor.click(editor.widget("lesson/leave-lesson"));
        QVERIFY(editor.widget("inspector") && !editor.widget("inspector")->visibleRegion().isEmpty());
        QCOMPARE(textOf(editor, "lesson/lost"), "These steps name a node or a value that is gone: 3");
        QVERIFY(editor.window().project().save() && editor.window().project().open(editor.path("scene.orrery")));
        QCOMPARE(editor.workspace().document().lessonEditor().steps().at(2).record[goals::formula],
                 "4 * z == 2 && z > 0");
    }

    void theGhostIsDrawnWhereTheGoalIs() {
        Editor editor;
        editor.open(crank_);
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_PageDown);
        editor.pane().setCamera({.target = {0, 1, 0}, .yaw = 0, .pitch = 0, .distance = 8});
        const QImage picture = editor.picture();
        const auto about = [&](const Vec3& point) { return picture.copy(QRect(editor.pixelOf(point), QSize(3, 3))); };
        QCOMPARE(differingPixels(about({-0.15, 1.9, 0}), about({-1.15, 1.9, 0}), 8), 9);
    }

    void fullScreenKeepsTheMathsAndLeavesThePanelsAsTheyWere() {
        Editor editor;
        editor.open(crank_);
        const auto titles = [&] {
            editor.settle();
            return std::ranges::count_if(editor.window().findChildren<QTabBar*>(), &QWidget::isVisible);
        };
        const auto before = titles();
        const QRect inspector = editor.widget("inspector")->geometry();
        editor.press(Qt::Key_F11);
        editor.press(Qt::Key_F11);
        QCOMPARE(titles(), before);
        QCOMPARE(editor.widget("inspector")->geometry().topLeft(), inspector.topLeft());

        editor.press(Qt::Key_F5);
        const int usual = editor.widget("lesson/title")->fontMetrics().height();
        editor.press(Qt::Key_F11);
        QVERIFY(!editor.window().menuBar()->isVisible() && editor.widget("plots/chart"));
        QVERIFY(editor.widget("lesson/title")->fontMetrics().height() > usual);
        editor.press(Qt::Key_PageDown);
        QVERIFY(editor.widget("sliders/row0/slider") && editor.widget("maths/in-symbols"));
        VERIFY_CONTAINS(textOf(editor, "maths/code"), "+ mTip *= translate(dvec3(2, 0, 0));");
    }

    void explainShowsSymbols() {
        Editor editor;
        editor.open(crank_);
        editor.clickRow("Tip");
        editor.press(Qt::Key_E, Qt::ControlModifier);
        editor.click(editor.widget("explain/symbols"));
        QTRY_VERIFY(editor.widget("explain/in-symbols/matrix0"));
        editor.widget("explain/in-symbols/matrix0")->repaint();
        VERIFY_CONTAINS(editor.widget("explain/in-symbols/matrix0")->accessibleName(), "2 cos a");
    }

    void theGalleryHasAPictureOfEachExample() {
        Editor editor;
        editor.onNextDialog([](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            const auto close = qScopeGuard([&] { QTest::keyClick(list, Qt::Key_Return); });
            QCOMPARE(list->count(), 10);
            const auto pictureOf = [&](int row) { return list->item(row)->icon().pixmap(list->iconSize()).toImage(); };
            QTRY_VERIFY_WITH_TIMEOUT(differingPixels(pictureOf(9), pictureOf(8), 30) > 300, 60'000);
            QVERIFY(differingPixels(pictureOf(0), pictureOf(1), 30) > 300);
        });
        editor.chooseFromMenu("examples");
        QTRY_VERIFY(editor.widget("lesson/start-lesson"));
    }

    void everyStepCanBeHandedOut() {
        Editor editor;
        editor.open(crank_);
        editor.onNextDialog([&](QDialog& dialog) {
            for (const char* name : {"withCaption", "withPlots", "everyStep"}) {
                editor.click(dialog.findChild<QWidget*>(name));
            }
            editor.willChooseFile(editor.path("step.png"));
            dialog.accept();
        });
        editor.chooseFromMenu("export-pictures");
        QCOMPARE(QDir(editor.path("")).entryList({"step*"}),
                 (QStringList{"step-0001.png", "step-0002.png", "step-0003.png"}));
        QVERIFY(patchOf(QImage(editor.path("step-0003.png")), hueOf(Qt::magenta)).area > 100);
    }
};

} // namespace orrery

ORRERY_TEST(ui_lessons_test, QApplication, LessonsTest)
#include "lessons_test.moc"
