using System;
using System.Collections.Generic;
using Throng.Manifest;
using UnityEngine;

namespace Throng
{
    /// <summary>Steers one character through its Animator. Root motion moves it.</summary>
    [RequireComponent(typeof(Animator))]
    public class ThrongCharacter : MonoBehaviour
    {
        // The cycles of a blend all send the same marker at about the same time.
        const float SameMarkerSeconds = 0.15f;

        [Tooltip("Metres a second.")]
        [Min(0)] public float speed;

        [Tooltip("Degrees a second, to the left.")]
        public float turn;

        [Tooltip("Degrees from the facing to the travel, to the left.")]
        [Range(-180, 180)] public float direction;

        [Tooltip("How long a change takes to be followed, in seconds.")]
        [Min(0)] public float smoothing = 0.15f;

        [HideInInspector] public Parameter[] parameters;

        /// <summary>A clip's event, or "left_down", "right_up" and the like.</summary>
        public event Action<string> Marker;

        readonly Dictionary<string, float> lastMarked = new Dictionary<string, float>();
        Animator animator;

        void Awake()
        {
            animator = GetComponent<Animator>();
        }

        void Update()
        {
            foreach (Parameter parameter in parameters)
            {
                if (parameter.type != "float" || parameter.source == "none")
                {
                    continue;
                }
                if (parameter.source == "direction")
                {
                    float now = animator.GetFloat(parameter.name);
                    float eased = Mathf.LerpAngle(now, direction, Time.deltaTime / Mathf.Max(smoothing, 1e-4f));
                    animator.SetFloat(parameter.name, Mathf.DeltaAngle(0, eased));
                }
                else
                {
                    float asked = parameter.source == "speed" ? speed : turn;
                    animator.SetFloat(parameter.name, asked, smoothing, Time.deltaTime);
                }
            }
        }

        void OnThrongMarker(string marker)
        {
            float last;
            if (!lastMarked.TryGetValue(marker, out last) || Time.time - last > SameMarkerSeconds)
            {
                lastMarked[marker] = Time.time;
                Marker?.Invoke(marker);
            }
        }
    }
}
