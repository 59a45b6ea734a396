#pragma once

#include <QStringList>

#include "ui/graph/graph_editor.h"

namespace throng {

/// The graph's parameters, and their values in the running crowd. A type is a `DataType`, and a value a
/// list of four numbers.
class GraphParameters : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::GraphEditor* editor READ editor WRITE set_editor NOTIFY changed)
    /// `item`, `name`, `type`, `steered`, `value`, which is the shown agent's, and `ofScene`. The scene's
    /// come first.
    Q_PROPERTY(throng::Rows* rows MEMBER rows_ CONSTANT)
    /// Whether they are shown as a scene's and its agents' properties, without those of a hidden animation.
    Q_PROPERTY(bool asProperties MEMBER as_properties_ NOTIFY changed)
    /// Whether anything that runs reads them.
    Q_PROPERTY(bool running MEMBER running_ NOTIFY changed)
    /// The labels of the types after `Pose`.
    Q_PROPERTY(QStringList types READ types CONSTANT)
    // Of the parameter that is selected in the editor.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(int type READ type NOTIFY changed)
    Q_PROPERTY(QVariantList initial READ initial NOTIFY changed)
    Q_PROPERTY(int source READ source NOTIFY changed)
    Q_PROPERTY(bool ofScene READ of_scene NOTIFY changed)
    Q_PROPERTY(int users MEMBER users_ NOTIFY changed)

public:
    /// In the order of `DataType`.
    enum Type { Pose, Real, Whole, Switch, Trigger, Vector2, Vector3, Vector4, Place };
    Q_ENUM(Type)

    using ViewModel::ViewModel;

    GraphEditor* editor() const { return editor_; }
    void set_editor(GraphEditor* editor);
    static QStringList types();

    QString name() const { return QString::fromStdString(chosen_.name); }
    int type() const { return static_cast<int>(chosen_.type); }
    QVariantList initial() const;
    int source() const { return static_cast<int>(chosen_.source); }
    bool of_scene() const { return chosen_.scope == ParameterScope::scene; }

    /// Selects it too.
    Q_INVOKABLE void add(int type, bool of_scene = false);
    Q_INVOKABLE void setOfScene(bool of_scene);
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void retype(int type);
    Q_INVOKABLE void setInitial(const QVariantList& value);
    Q_INVOKABLE void setSource(int source);
    /// For one agent, or with -1 for all. It is no edit.
    Q_INVOKABLE void send(int parameter, const QVariantList& value, int agent);

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    void list();

    GraphEditor* editor_ = nullptr;
    Rows* rows_ = new Rows({"item", "name", "type", "steered", "value", "ofScene"}, this);
    Parameter chosen_;
    int users_ = 0;
    bool as_properties_ = false;
    bool running_ = false;
    std::vector<Parameter> listed_;
    std::map<Id, Numbers> sent_;  ///< Shown until the crowd's values next come back.
};

QVariantList to_list(const Numbers& numbers);
Numbers to_numbers(const QVariantList& list);

}  // namespace throng
