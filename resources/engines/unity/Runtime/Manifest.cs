// The parts of manifest.json that the package reads. The fields have the JSON's names.
using System;

namespace Throng.Manifest
{
    [Serializable]
    public class Root
    {
        public string name;
        public string scene;
        public Character[] characters;
    }

    [Serializable]
    public class Character
    {
        public string stem;
        public string file;
        public string root_joint;
        public string[] joints;
        public string[] mesh_parts;
        public Clip[] clips;
        public Controller controller;
    }

    [Serializable]
    public class Clip
    {
        public string name;
        public bool loop;
        public Marker[] markers;
        public Marker[] events;
    }

    [Serializable]
    public class Marker
    {
        public string name;
        public float time_s;
    }

    [Serializable]
    public class Controller
    {
        public Parameter[] parameters;
        public Pose[] poses;
        public State[] states;
        public Transition[] transitions;
    }

    [Serializable]
    public class Parameter
    {
        public string name;
        public string type;
        public float initial;
        public string source;
    }

    [Serializable]
    public class Pose
    {
        public string kind;
        public string name;
        public int clip;
        public float speed;
        public Axis[] axes;
        public int[] poses;
        public Layer[] layers;
    }

    [Serializable]
    public class Axis
    {
        public int parameter;
    }

    [Serializable]
    public class Layer
    {
        public float at;
        public float[] rows;
        public float[] columns;
        public Cycle[] cycles;
    }

    [Serializable]
    public class Cycle
    {
        public int clip;
    }

    [Serializable]
    public class State
    {
        public string name;
        public int pose;
        public StateAction[] on_enter;
        public StateAction[] on_update;
        public StateAction[] on_exit;
    }

    [Serializable]
    public class StateAction
    {
        public int parameter;
        public float keep;
        public float value;
        public float per_second;
    }

    [Serializable]
    public class Transition
    {
        public int from;
        public int to;
        public Condition[] conditions;
        public float exit_time;
        public float duration_s;
        public float offset;
    }

    [Serializable]
    public class Condition
    {
        public int parameter;
        public bool above;
        public float value;
    }
}
