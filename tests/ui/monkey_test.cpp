#include "core/io/project/orrery_format.h"
#include "tests/support/editor.h"
#include "tests/support/testing.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/open_project.h"

#include <QMenuBar>

#include <random>

namespace orrery {

namespace {

/// The kept rig, with all its patches, against a new one.
bool sameOrOverflowing(const Evaluator& kept, const Evaluator& fresh, const Moment& moment) {
    const Pose expected = fresh.poseIn(worldId, moment).value();
    const Pose pose = kept.poseIn(worldId, moment).value();
    for (Slot slot = 0; slot < fresh.rig().size(); ++slot) {
        if (isFinite(expected[slot]) && pose[slot] != expected[slot]) {
            return false;
        }
    }
    return true;
}

class Monkey {
public:
    Monkey(const QString& example, std::size_t seed) : random_(seed) {
        // Each edit steps a scene again, so the timeline is short.
        Project project = projectAt(examplePath(example));
        project.scene.editRecord({worldId}).set(settings::length, 20);
        editor.open(writeOrrery(project.scene, project.view, project.steps));
        editor.window().resize(1000, 600);
        editor.workspace().clock().setPlaying(false);
        // These leave the window or its project, or pass the keys to something else.
        const QStringList barred{"new",         "new-window",  "open",           "save-as", "quit",
                                 "full-screen", "recent",      "dark",           "light",   "language-",
                                 "language-en", "language-ja", "shortcut-sheet", "manual",  "examples"};
        for (QAction* action : editor.window().menuBar()->findChildren<QAction*>()) {
            const QString name = action->objectName();
            if (!name.isEmpty() && !barred.contains(name)) {
                actions_ << action;
            }
        }
        QObject::connect(&dialogs_, &QTimer::timeout, [this] { answerDialog(); });
        dialogs_.start(5);
    }

    void act() {
        // Painting is most of the time taken.
        editor.window().setUpdatesEnabled(below(8) == 0);
        // A presented lesson takes no edits.
        if (editor.workspace().document().lessonEditor().isPresenting() && below(12) == 0) {
            editor.action("leave-lesson")->trigger();
        }
        switch (below(11)) {
        case 0:
        case 1:
            clickRow();
            break;
        case 2:
            drag();
            break;
        case 3:
            typeInField();
            break;
        case 4:
            editor.press(pick(std::vector{Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_S}), Qt::ControlModifier);
            break;
        case 5:
            QTest::keyClick(&canvas(),
                            pick(std::vector{Qt::Key_Space, Qt::Key_Up, Qt::Key_J, Qt::Key_Escape, Qt::Key_Left}));
            break;
        case 6:
            editor.workspace().clock().seek(below(20));
            break;
        default:
            trigger();
        }
        editor.settle();
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        for (QDialog* dialog : editor.window().findChildren<QDialog*>()) {
            if (dialog->isVisible()) {
                dialog->done(below(2));
            }
        }
    }

    Editor editor;

private:
    int below(qsizetype count) { return static_cast<int>(random_() % count); }
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[below(std::ssize(list))];
    }
    PaneCanvas& canvas() { return editor.canvas(below(editor.window().panes().count())); }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }

    void trigger() {
        QList<QPointer<QAction>> enabled = actions_;
        enabled.removeIf([](const QAction* action) { return !action || !action->isEnabled(); });
        // Copies of copies would soon be millions.
        if (editor.scene().size() < 60) {
            pick(enabled)->trigger();
        } else {
            editor.action("undo")->trigger();
        }
    }

    void clickRow() {
        QWidget* rows = editor.outliner().viewport();
        QTest::mouseClick(rows, Qt::LeftButton,
                          pick(std::vector<Qt::KeyboardModifiers>{{}, {}, Qt::ControlModifier, Qt::ShiftModifier}),
                          {below(rows->width()), below(150)});
    }

    void drag() {
        PaneCanvas& pane = editor.canvas();
        const Result<PosedScene> posed = editor.pane().posed();
        const std::optional<Gizmo> gizmo = posed ? editor.pane().gizmo(*posed) : std::nullopt;
        const Vec2 handle = gizmo ? pick(gizmo->shapes()).pixels.back() : Vec2(-1);
        const bool isOnHandle =
            glm::all(glm::greaterThan(handle, Vec2(1))) && handle.x < pane.width() && handle.y < pane.height();
        editor.drag(&pane, below(4) == 0 ? Qt::RightButton : Qt::LeftButton,
                    isOnHandle ? QPointF(handle.x, handle.y).toPoint() : pointIn(pane), pointIn(pane));
    }

    void typeInField() {
        QList<QLineEdit*> fields = editor.window().findChildren<QLineEdit*>();
        fields.removeIf([](const QLineEdit* field) { return !field->isVisible() || field->objectName() == u"frames"; });
        QLineEdit* field = pick(fields);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, pick(QStringList{"0", "-1", "0,5", "90", "1e9", "1/0", "<b>&", "2", "3"}));
        QTest::keyClick(field, below(4) == 0 ? Qt::Key_Escape : Qt::Key_Return);
    }

    void answerDialog() {
        // Whether opening a file shows its progress depends on the speed of the machine.
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog && !dialog->inherits("QProgressDialog")) {
            dialog->done(dialog->inherits("QFileDialog") ? QDialog::Rejected : below(2));
        }
    }

    /// Time moves only when the monkey moves it, so that a seed always gives the same run.
    Clock::Hold stillTime_ = editor.workspace().clock().hold();
    std::mt19937 random_;
    QList<QPointer<QAction>> actions_;
    QTimer dialogs_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomActionsKeepTheSceneValidAndCanAllBeUndone_data() {
        QTest::addColumn<QString>("example");
        for (const char* example : {"arm-and-sphere", "propeller-ride", "follow-chain", "yaw-pitch-roll"}) {
            QTest::newRow(example) << example;
        }
    }
    void randomActionsKeepTheSceneValidAndCanAllBeUndone() {
        QFETCH(QString, example);
        Monkey monkey(example, example.size() + 100 * qEnvironmentVariableIntValue("ORRERY_MONKEY_SEED"));
        Editor& editor = monkey.editor;
        Document& document = editor.workspace().document();
        const auto saved = [&] {
            return writeOrrery(document.lessonEditor().ownScene(), {}, document.lessonEditor().steps());
        };
        for (int life = 0; life < 3; ++life) {
            const QByteArray first = saved();
            for (int step = 0; step < 170; ++step) {
                monkey.act();
                const Reading reading = readOrrery(saved());
                QVERIFY2(reading.project, qPrintable(problemsInWords(reading.problems, "saved")));
                QVERIFY(
                    std::ranges::all_of(editor.selection(), [&](NodeId id) { return editor.scene().contains(id); }));
            }
            editor.workspace().take().discard();
            document.commitPreview();
            const Moment now = Moment::atTick(9, 60);
            QVERIFY(sameOrOverflowing(editor.workspace().compiled().evaluator(), Evaluator(editor.scene()), now));

            const QByteArray last = saved();
            const int steps = editor.steps();
            QVERIFY(steps > 5);
            document.history().setIndex(0);
            QCOMPARE(saved(), first);
            document.history().setIndex(steps);
            QCOMPARE(saved(), last);
            QVERIFY(editor.window().project().save());
            QVERIFY(editor.window().project().open(editor.path("scene.orrery")));
            QCOMPARE(saved(), last);
        }
    }
};

} // namespace orrery

ORRERY_TEST(ui_monkey_test, QApplication, MonkeyTest)
#include "monkey_test.moc"
