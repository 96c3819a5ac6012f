#include "tests/support/editor.h"

#include "core/scene/node_lookup.h"
#include "ui/inspector/inspector.h"
#include "ui/outliner/scene_model.h"
#include "ui/shell/menus/theme_menu.h"
#include "ui/shell/project/open_project.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/section.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace orrery {

Editor::Editor() {
    QCoreApplication::setOrganizationName("Orrery tests");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.path());
    qputenv("XDG_DATA_HOME", folder_.path().toUtf8());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCursor::setPos(0, 0);
    applyChosenTheme();
    restart();
}

Editor::Editor(const QByteArray& nodes) : Editor() {
    open(R"({"orrery": 1, "nodes": [)" + nodes + "]}");
}

void Editor::restart(Ending ending) {
    if (window_ && ending == Ending::Close) {
        window_->close();
    }
    window_.reset();
    window_ = std::make_unique<MainWindow>();
    window_->offerRecovery();
    window_->show();
    activate();
}

void Editor::activate() {
    // There is no window manager to hand the focus back.
    if (!QTest::qWaitForWindowExposed(window_.get()) ||
        (window_->activateWindow(), !QTest::qWaitForWindowActive(window_.get()))) {
        qFatal("the window did not come up");
    }
    settle();
}

void Editor::settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::sendPostedEvents();
}

QString Editor::bannerText() {
    const auto* banner = window_->findChild<Banner*>();
    return banner->isVisible() ? banner->text() : QString();
}

void Editor::open(const QByteArray& fileText) {
    writeFile(path("scene.orrery"), fileText);
    if (!window_->project().open(path("scene.orrery"))) {
        qFatal("%s", qPrintable(bannerText()));
    }
    activate();
}

void Editor::chooseExample(const QString& name, std::optional<QMessageBox::StandardButton> answer) {
    onNextDialog([this, name, answer](QDialog& gallery) {
        if (answer) {
            willAnswer(*answer);
        }
        const std::vector<Example> all = examples();
        auto* list = gallery.findChild<QListWidget*>();
        const auto row =
            std::ranges::find(all, name, [](const Example& each) { return QFileInfo(each.path).baseName(); }) -
            all.begin();
        list->scrollToItem(list->item(static_cast<int>(row)));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(static_cast<int>(row))).center());
        QTest::keyClick(list, Qt::Key_Return);
    });
    chooseFromMenu("examples");
}

void Editor::openExample(const QString& name) {
    chooseExample(name);
    workspace().clock().setPlaying(false);
    workspace().clock().seek(0);
    settle();
}

NodeId Editor::id(const QString& name) {
    return findNode(scene(), name).value();
}

QStringList Editor::childNames(const QString& parent) {
    QStringList names;
    for (const NodeId child : scene().children(id(parent))) {
        names << scene().name(child);
    }
    return names;
}

QWidget* Editor::widget(const QString& path) {
    settle();
    QWidget* found = window_.get();
    for (const QString& name : path.split(u'/')) {
        QList<QWidget*> candidates = found->findChildren<QWidget*>(name);
        if (std::ranges::none_of(candidates, &QWidget::isVisible)) {
            unfoldOneOf(candidates);
        }
        candidates.removeIf([](const QWidget* candidate) { return !candidate->isVisible(); });
        if (candidates.isEmpty()) {
            return nullptr;
        }
        found = candidates.front();
    }
    return found;
}

void Editor::unfoldOneOf(const QList<QWidget*>& hidden) {
    for (const Section* section : window_->findChildren<Section*>()) {
        const auto isFoldedHere = [body = section->body()](const QWidget* widget) {
            return body->isAncestorOf(widget) && widget->isVisibleTo(body);
        };
        if (section->isVisible() && std::ranges::any_of(hidden, isFoldedHere)) {
            click(section->findChild<QWidget*>("open"));
            return;
        }
    }
}

QLineEdit* Editor::field(const QString& path, int component) {
    QWidget* found = widget(path);
    if (!found) {
        qFatal("no field %s", qPrintable(path));
    }
    auto* single = qobject_cast<QLineEdit*>(found);
    return single ? single : found->findChildren<QLineEdit*>().at(component);
}

QAction* Editor::action(const QString& name) {
    auto* inMenu = window_->menuBar()->findChild<QAction*>(name);
    return inMenu ? inMenu : window_->findChild<QAction*>(name);
}

void Editor::click(QWidget* target) {
    if (auto* inspector = window_->findChild<Inspector*>(); inspector->isAncestorOf(target)) {
        inspector->ensureWidgetVisible(target);
    }
    // A check box only takes clicks on its box and its text.
    QTest::mouseClick(target, Qt::LeftButton, {},
                      target->inherits("QCheckBox") ? QPoint(7, target->height() / 2) : QPoint());
    settle();
}

void Editor::chooseFromMenu(const QString& name) {
    QList<QAction*> trail{action(name)};
    for (QObject* owner = trail.front()->parent(); auto* menu = qobject_cast<QMenu*>(owner); owner = owner->parent()) {
        trail.prepend(menu->menuAction());
    }
    QMenuBar* bar = window_->menuBar();
    const QPoint title = bar->actionGeometry(trail.front()).center();
    // From Qt 6.8 a menu only takes a click if the pointer has moved since it opened, so Qt must know where it was.
    QTest::mouseMove(window_->windowHandle(), bar->mapTo(window_.get(), title));
    QTest::mouseClick(bar, Qt::LeftButton, {}, title);
    for (qsizetype step = 1; step < trail.size(); ++step) {
        QMenu* menu = QMenu::menuInAction(trail[step - 1]);
        if (!QTest::qWaitFor([menu] { return menu->isVisible(); }) || !trail[step]->isEnabled()) {
            qFatal("cannot choose %s", qPrintable(name));
        }
        menu->setActiveAction(trail[step]);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(trail[step]).center());
    }
    if (!QApplication::activeModalWidget() && !QApplication::activePopupWidget()) {
        activate();
    }
}

void Editor::clickRow(const QString& name, Qt::KeyboardModifiers modifiers, int column) {
    outliner().scrollTo(outliner().sceneModel().indexOf(id(name)));
    const QRect row = outliner().visualRect(outliner().sceneModel().indexOf(id(name), column));
    QTest::mouseClick(outliner().viewport(), Qt::LeftButton, modifiers, row.center());
    settle();
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QWidget* target = QApplication::focusWidget();
    const QPointer<QDialog> dialog = target ? qobject_cast<QDialog*>(target->window()) : nullptr;
    QTest::keyClick(target ? target : window_.get(), key, modifiers);
    if (!(dialog && dialog->isVisible()) && window_->isVisible() && !QApplication::activeModalWidget() &&
        !QApplication::activePopupWidget()) {
        activate();
    }
}

void Editor::type(const QString& text) {
    for (const QChar character : text) {
        if (character == u'\t') {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        } else if (character.unicode() < 128) {
            QTest::keyClick(QApplication::focusWidget(), character.toLatin1());
        } else {
            QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key_unknown, QString(character), {});
        }
    }
    settle();
}

void Editor::enter(const QString& path, const QString& text, int component) {
    click(field(path, component));
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
}

void Editor::chooseInBox(const QString& path, int index) {
    auto* box = qobject_cast<QComboBox*>(widget(path));
    box->setFocus();
    QTest::keyClick(box, Qt::Key_F4);
    box->view()->setCurrentIndex(box->model()->index(index, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    activate();
}

void Editor::pickNode(QWidget* picker, const QString& search) {
    click(picker);
    type(search);
    press(Qt::Key_Return);
}

bool Editor::drop(QWidget* target, const QPoint& position, const QMimeData& data) {
    const Qt::DropActions actions = data.hasUrls() ? Qt::MoveAction | Qt::CopyAction : Qt::MoveAction;
    QDragEnterEvent enter(position, actions, &data, Qt::LeftButton, {});
    QDragMoveEvent move(position, actions, &data, Qt::LeftButton, {});
    QDropEvent release(position, actions, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &enter);
    move.setAccepted(enter.isAccepted());
    QCoreApplication::sendEvent(target, &move);
    QDragLeaveEvent leave;
    QCoreApplication::sendEvent(target, move.isAccepted() ? static_cast<QEvent*>(&release) : &leave);
    settle();
    return move.isAccepted();
}

bool Editor::dropSelection(const QString& target, DropAt where) {
    const SceneModel& model = outliner().sceneModel();
    const std::unique_ptr<QMimeData> data(model.mimeData(outliner().selectionModel()->selectedIndexes()));
    const QRect row = outliner().visualRect(model.indexOf(id(target)));
    const int y = where == DropAt::On ? row.center().y() : where == DropAt::Above ? row.top() + 1 : row.bottom() - 1;
    return drop(outliner().viewport(), {row.center().x(), y}, *data);
}

void Editor::moveHeld(QWidget* target, Qt::MouseButton button, const QPoint& to, Qt::KeyboardModifiers modifiers) {
    QMouseEvent move(QEvent::MouseMove, to, target->mapToGlobal(to), Qt::NoButton, button, modifiers);
    QCoreApplication::sendEvent(target, &move);
}

void Editor::drag(QWidget* target, Qt::MouseButton button, const QPoint& from, const QPoint& to,
                  Qt::KeyboardModifiers modifiers) {
    constexpr int moves = 8;
    QTest::mousePress(target, button, modifiers, from);
    for (int move = 1; move <= moves; ++move) {
        moveHeld(target, button, from + (to - from) * move / moves, modifiers);
    }
    QTest::mouseRelease(target, button, modifiers, to);
    settle();
}

void Editor::onNextDialog(std::function<void(QDialog&)> act) {
    ++dialogsPending_;
    auto* poll = new QTimer(window_.get());
    QObject::connect(poll, &QTimer::timeout, poll, [this, poll, act = std::move(act)] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog && dialog->isVisible()) {
            poll->stop();
            --dialogsPending_;
            act(*dialog);
        }
    });
    poll->start(5);
}

void Editor::willChooseFile(const QString& path) {
    onNextDialog([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        // The dialog only drops the file that it suggested if the field has the focus.
        dialog.activateWindow();
        name->setFocus();
        QVERIFY(QTest::qWaitFor([name] { return name->hasFocus(); }));
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Editor::willAnswer(QMessageBox::StandardButton button) {
    onNextDialog([button](QDialog& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    });
}

QPoint Editor::pixelOf(const Vec3& point, int pane) {
    const Vec2 pixel = this->pane(pane).projection().toPixel(point).value();
    return QPointF(pixel.x, pixel.y).toPoint();
}

QImage Editor::picture(int pane) {
    settle();
    return canvas(pane).grab().toImage();
}

QPoint Editor::handlePixel(const Handle& handle, int pane) {
    picture(pane);
    const Gizmo gizmo = this->pane(pane).gizmo(this->pane(pane).posed().value()).value();
    const std::vector<HandleShape> shapes = gizmo.shapes();
    const std::vector<Vec2>& line = std::ranges::find(shapes, handle, &HandleShape::handle)->pixels;
    Vec2 pixel = handle.kind == Handle::Kind::Axis ? line.back() : (line.front() + line[line.size() / 2]) / 2.0;
    for (std::size_t index = line.size() / 3; gizmo.handleAt(glm::round(pixel)) != handle; ++index) {
        pixel = line.at(index);
    }
    return QPointF(pixel.x, pixel.y).toPoint();
}

void Editor::dragBy(const Handle& handle, const QString& amount) {
    const QPoint pixel = handlePixel(handle);
    QTest::mousePress(&canvas(), Qt::LeftButton, {}, pixel);
    type(amount);
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, pixel);
    settle();
}

} // namespace orrery
