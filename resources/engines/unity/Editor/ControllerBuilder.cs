using System;
using System.Linq;
using Throng.Manifest;
using UnityEditor;
using UnityEditor.Animations;
using UnityEngine;
using Pose = Throng.Manifest.Pose;

namespace Throng.Building
{
    /// <summary>Makes an Animator Controller, with its blend trees, from the manifest's controller.</summary>
    class ControllerBuilder
    {
        const int StatesInAColumn = 12;

        readonly Controller source;
        readonly AnimationClip[] clips;
        readonly AnimatorController asset;

        ControllerBuilder(Controller source, AnimationClip[] clips, AnimatorController asset)
        {
            this.source = source;
            this.clips = clips;
            this.asset = asset;
        }

        public static AnimatorController Build(Controller source, AnimationClip[] clips, string path)
        {
            var builder = new ControllerBuilder(source, clips, EmptyController(path));
            builder.asset.parameters = source.parameters.Select(MakeParameter).ToArray();
            AnimatorStateMachine machine = builder.asset.layers[0].stateMachine;
            AnimatorState[] states = source.states.Select((state, at) => builder.AddState(machine, state, at)).ToArray();
            machine.defaultState = states.FirstOrDefault();
            foreach (Transition transition in source.transitions)
            {
                builder.AddTransition(machine, states, transition);
            }
            EditorUtility.SetDirty(builder.asset);
            return builder.asset;
        }

        // One that is there is emptied, so that what refers to it still does.
        static AnimatorController EmptyController(string path)
        {
            var known = AssetDatabase.LoadAssetAtPath<AnimatorController>(path);
            if (known == null)
            {
                return AnimatorController.CreateAnimatorControllerAtPath(path);
            }
            known.layers = new AnimatorControllerLayer[0];
            foreach (UnityEngine.Object part in AssetDatabase.LoadAllAssetsAtPath(path))
            {
                if (part != null && part != known)
                {
                    UnityEngine.Object.DestroyImmediate(part, true);
                }
            }
            known.AddLayer("Base Layer");
            return known;
        }

        static AnimatorControllerParameter MakeParameter(Parameter parameter)
        {
            return new AnimatorControllerParameter
            {
                name = parameter.name,
                type = parameter.type == "trigger" ? AnimatorControllerParameterType.Trigger
                    : parameter.type == "bool" ? AnimatorControllerParameterType.Bool
                    : AnimatorControllerParameterType.Float,
                defaultFloat = parameter.initial,
                defaultBool = parameter.initial != 0,
            };
        }

        AnimatorState AddState(AnimatorStateMachine machine, State described, int index)
        {
            var place = new Vector3(300 + 260 * (index / StatesInAColumn), 70 * (index % StatesInAColumn), 0);
            AnimatorState state = machine.AddState(described.name, place);
            Pose pose = source.poses[described.pose];
            state.motion = MotionOf(pose);
            state.speed = SpeedOf(pose);
            if (described.on_enter.Length + described.on_update.Length + described.on_exit.Length > 0)
            {
                var actions = state.AddStateMachineBehaviour<ThrongStateActions>();
                actions.state = described;
                actions.parameters = source.parameters;
            }
            return state;
        }

        static float SpeedOf(Pose pose)
        {
            return pose.kind == "clip" ? pose.speed : 1;
        }

        Motion MotionOf(Pose pose)
        {
            if (pose.kind == "clip")
            {
                return clips[pose.clip];
            }
            if (pose.kind == "mix")
            {
                float[] places = pose.poses.Select((child, index) => (float)index).ToArray();
                return Blend(pose, 0, places, index => MotionOf(source.poses[pose.poses[index]]),
                    index => SpeedOf(source.poses[pose.poses[index]]));
            }
            return Blend(pose, 2, pose.layers.Select(layer => layer.at).ToArray(),
                index => MotionOf(pose, pose.layers[index]));
        }

        Motion MotionOf(Pose pose, Layer layer)
        {
            return Blend(pose, 0, layer.rows, row =>
                Blend(pose, 1, layer.columns, column => clips[layer.cycles[row * layer.columns.Length + column].clip]));
        }

        // Trees of one axis each, inside each other, weigh a grid's cycles exactly. Unity plays a tree's clips
        // at one share of their lengths, and the cycles have one foot phase, so they stay in step.
        Motion Blend(Pose pose, int axis, float[] places, Func<int, Motion> motionAt, Func<int, float> speedAt = null)
        {
            if (places.Length == 1)
            {
                return motionAt(0);
            }
            string parameter = source.parameters[pose.axes[axis].parameter].name;
            var tree = new BlendTree
            {
                name = pose.name + " by " + parameter,
                blendType = BlendTreeType.Simple1D,
                blendParameter = parameter,
                useAutomaticThresholds = false,
                hideFlags = HideFlags.HideInHierarchy,
            };
            AssetDatabase.AddObjectToAsset(tree, asset);
            tree.children = places.Select((place, index) => new ChildMotion
            {
                motion = motionAt(index),
                threshold = place,
                timeScale = speedAt == null ? 1 : speedAt(index),
            }).ToArray();
            return tree;
        }

        void AddTransition(AnimatorStateMachine machine, AnimatorState[] states, Transition described)
        {
            AnimatorStateTransition transition = described.from < 0
                ? machine.AddAnyStateTransition(states[described.to])
                : states[described.from].AddTransition(states[described.to]);
            transition.hasExitTime = described.exit_time >= 0;
            transition.exitTime = Mathf.Max(described.exit_time, 0);
            transition.hasFixedDuration = true;
            transition.duration = described.duration_s;
            transition.offset = described.offset;
            transition.canTransitionToSelf = described.from >= 0;
            foreach (Condition condition in described.conditions)
            {
                Parameter parameter = source.parameters[condition.parameter];
                transition.canTransitionToSelf |= parameter.type == "trigger";
                AnimatorConditionMode mode = parameter.type == "float"
                    ? (condition.above ? AnimatorConditionMode.Greater : AnimatorConditionMode.Less)
                    : (condition.above ? AnimatorConditionMode.If : AnimatorConditionMode.IfNot);
                transition.AddCondition(mode, condition.value, parameter.name);
            }
        }
    }
}
