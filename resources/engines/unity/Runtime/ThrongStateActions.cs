using Throng.Manifest;
using UnityEngine;

namespace Throng
{
    /// <summary>Changes the Animator's parameters on entering a state, while in it and on leaving it.</summary>
    public class ThrongStateActions : StateMachineBehaviour
    {
        public State state;
        public Parameter[] parameters;

        public override void OnStateEnter(Animator animator, AnimatorStateInfo info, int layer)
        {
            Run(animator, state.on_enter);
        }

        public override void OnStateUpdate(Animator animator, AnimatorStateInfo info, int layer)
        {
            Run(animator, state.on_update);
        }

        public override void OnStateExit(Animator animator, AnimatorStateInfo info, int layer)
        {
            Run(animator, state.on_exit);
        }

        void Run(Animator animator, StateAction[] actions)
        {
            foreach (StateAction action in actions)
            {
                Parameter parameter = parameters[action.parameter];
                float added = action.value + action.per_second * Time.deltaTime;
                if (parameter.type == "float")
                {
                    animator.SetFloat(parameter.name, action.keep * animator.GetFloat(parameter.name) + added);
                }
                else if (parameter.type == "bool")
                {
                    bool kept = action.keep != 0 && animator.GetBool(parameter.name);
                    animator.SetBool(parameter.name, kept || added != 0);
                }
                else if (added != 0)
                {
                    animator.SetTrigger(parameter.name);
                }
                else if (action.keep == 0)
                {
                    animator.ResetTrigger(parameter.name);
                }
            }
        }
    }
}
